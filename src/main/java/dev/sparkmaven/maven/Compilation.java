package dev.sparkmaven.maven;

import dev.sparkmaven.job.SetupException;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;

/** Builds a module from inside a goal. {@code @Execute} would repeat phases that the same command has already run. */
record Compilation(LifecycleExecutor lifecycle, MavenSession session, MojoExecution execution) {

    /** Builds what a goal from the command line lacks, and returns the project that holds the result. */
    MavenProject ensure(MavenProject project, boolean packaged) throws MojoFailureException {
        boolean done = project.hasLifecyclePhase(packaged ? "package" : "compile");
        if (execution.getSource() == MojoExecution.Source.CLI && !done) {
            JitPause pause = JitPause.in(session);
            try (pause) {
                return rebuild(project, packaged);
            }
        }
        if (packaged && !done) {
            throw new SetupException("This job runs from a packaged jar, but the goal is bound to the phase "
                    + execution.getLifecyclePhase() + ". Bind it to package or a later phase.");
        }
        return project;
    }

    MavenProject rebuild(MavenProject project, boolean packaged) throws MojoFailureException {
        MojoDescriptor goal = execution.getMojoDescriptor().clone();
        goal.setExecutePhase(packaged ? "package" : "process-classes");
        MojoExecution fork = new MojoExecution(goal, execution.getExecutionId());
        MavenProject current = session.getCurrentProject();
        session.setCurrentProject(project);
        try {
            StaleClasses.mark(project, Projects.siblings(session, project));
            lifecycle.calculateForkedExecutions(fork, session);
            fork.getForkedExecutions().replaceAll((module, steps) -> withoutTests(steps));
            lifecycle.executeForkedExecutions(fork, session);
            return project.getExecutionProject();
        } catch (LifecycleExecutionException e) {
            throw new MojoFailureException(e.getMessage(), e);
        } catch (Exception e) {
            // Maven declares nine unrelated exceptions for a plan that cannot be made.
            throw new MojoFailureException("The project cannot be built: " + e.getMessage(), e);
        } finally {
            session.setCurrentProject(current);
        }
    }

    /** A job from the classes folder runs none either. */
    private static List<MojoExecution> withoutTests(List<MojoExecution> steps) {
        return steps.stream()
                .filter(step -> !String.valueOf(step.getLifecyclePhase()).contains("test"))
                .toList();
    }
}
