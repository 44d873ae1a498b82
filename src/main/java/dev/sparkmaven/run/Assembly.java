package dev.sparkmaven.run;

import dev.sparkmaven.job.ExecutorCount;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.report.Events;
import dev.sparkmaven.runtime.Compatibility;
import dev.sparkmaven.runtime.Libraries;
import dev.sparkmaven.runtime.Library;
import dev.sparkmaven.runtime.Program;
import dev.sparkmaven.runtime.Project;
import dev.sparkmaven.runtime.ProjectSpark;
import dev.sparkmaven.runtime.ShippedFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The job as it stands on this machine: the user's settings and the project's code, checked against the site's Spark.
 */
record Assembly(Job job, Program program, Libraries libraries, List<Compatibility.Finding> findings) {

    static Assembly of(Request request, Site site, ShippedFiles files) throws IOException {
        Project project = request.project();
        Settings settings = ExecutorCount.apply(site.settings());
        boolean userFirst = settings.isTrue("spark.driver.userClassPathFirst")
                || settings.isTrue("spark.executor.userClassPathFirst");
        Map<String, String> sparkVersions = request.job().application() != null
                ? Map.of()
                : ProjectSpark.of(project, List.of())
                        .map(ProjectSpark::versions)
                        .orElse(Map.of());
        Libraries libraries = Libraries.sort(project.libraries(), sparkVersions, userFirst);
        Program program = Program.of(
                project,
                request.job(),
                Stream.concat(
                                libraries.shipped().stream(),
                                site.master().isCluster() ? Stream.empty() : libraries.provided().stream())
                        .toList());

        String application = files.item(Keys.JARS, new Resource(program.application(), null));
        List<String> jars = new ArrayList<>();
        for (Library library : program.jars()) {
            jars.add(files.jar(library.file()));
        }
        settings = settings.withList(Keys.JARS, jars.stream().distinct().toList());
        for (String key : Keys.FILE_LISTS) {
            List<String> items = new ArrayList<>(settings.ownList(key));
            for (Resource resource : request.job().resources().getOrDefault(key, List.of())) {
                items.add(files.item(key, resource));
            }
            settings = settings.withList(key, items.stream().distinct().toList());
        }
        Job job = new Job(
                program.mainClass(),
                application,
                request.job().arguments(),
                settings.unlessGiven(Keys.NAME, project.name()),
                request.job().submitOptions(),
                request.job().environment());
        return new Assembly(
                job.exportingEnvironment("spark.executorEnv."),
                program,
                libraries,
                Compatibility.check(project, program, site.spark().facts(), !settings.inClusterMode()));
    }

    /** Fails on what cannot work, and warns of what may not. */
    void enforceFindings(Events events) {
        List<String> fatal = findings.stream()
                .filter(Compatibility.Finding::fatal)
                .map(Compatibility.Finding::message)
                .limit(5)
                .toList();
        if (!fatal.isEmpty()) {
            throw new SetupException(String.join("\n", fatal));
        }
        findings.forEach(finding -> events.warn(finding.message()));
    }
}
