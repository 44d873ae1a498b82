package dev.sparkmaven.maven;

import dev.sparkmaven.job.SetupException;
import java.util.List;
import org.apache.maven.project.MavenProject;

/** Which modules of a build a goal acts in. In the others it at most compiles. */
final class JobModules {

    private JobModules() {}

    static boolean include(PomView pom, List<MavenProject> build) {
        if (build.size() == 1) {
            return true;
        }
        List<PomView> modules = build.stream().map(pom::of).toList();
        if (modules.stream().noneMatch(PomView::declaresPlugin)) {
            throw new SetupException("No module of this build declares the plugin, so none has a job."
                    + " Add it to <build><plugins> of the module with the main class.");
        }
        List<PomView> jobs = modules.stream().filter(PomView::hasJob).toList();
        // With submit@id, the modules that have that execution are the ones meant.
        List<PomView> withExecution =
                jobs.stream().filter(PomView::declaresExecution).toList();
        return jobs.isEmpty() ? pom.declaresPlugin() : (withExecution.isEmpty() ? jobs : withExecution).contains(pom);
    }
}
