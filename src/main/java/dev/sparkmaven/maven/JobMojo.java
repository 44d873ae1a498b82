package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.run.Request;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that describe a job. */
@SuppressWarnings("NullAway.Init")
abstract class JobMojo extends SparkMojo {

    /** The class to run. By default the project's only main class, or the {@code Main-Class} of the application jar. */
    @Parameter(property = "spark.mainClass")
    String mainClass;

    /**
     * The job's arguments, each delivered exactly. {@code -Dspark.args="a 'b c'"} replaces the list, split as a shell
     * would.
     */
    @Parameter
    List<String> arguments;

    /**
     * A ready jar to run instead of the project's classes, as a path or URI. It ships alone. One under {@code target/}
     * is packaged first.
     */
    @Parameter(property = "spark.application")
    String application;

    /** The job's name. By default the artifact id. */
    @Parameter(property = "spark.name")
    String name;

    /** The driver's heap, such as {@code 2g}. */
    @Parameter(property = "spark.driverMemory")
    String driverMemory;

    /** Each executor's heap, such as {@code 4g}. */
    @Parameter(property = "spark.executorMemory")
    String executorMemory;

    /** Each executor's cores. */
    @Parameter(property = "spark.executorCores")
    String executorCores;

    /** How many executors the job gets, on every cluster manager and under dynamic allocation too. */
    @Parameter(property = "spark.numExecutors")
    String numExecutors;

    /** The YARN queue. */
    @Parameter(property = "spark.queue")
    String queue;

    /**
     * Files for the job: paths relative to the module, or URIs. {@code file#alias} renames one. On the command line,
     * write {@code -Dspark.files=a.csv,b.csv}; jars, archives and packages go likewise.
     */
    @Parameter
    List<String> files;

    /** Jars beyond the project's dependencies: paths relative to the module, or URIs. */
    @Parameter
    List<String> jars;

    /** Archives that Spark unpacks for the job, as {@code path#folder} or URIs. */
    @Parameter
    List<String> archives;

    /** Libraries that Spark resolves by itself, each as {@code group:artifact:version}. */
    @Parameter
    List<String> packages;

    /**
     * JVM options of the driver, one in each item. They are added to the installation's. On the command line, write
     * {@code -Dspark.driverJavaOptions="-Da=1 -Db=2"}; the executors' go likewise.
     */
    @Parameter
    List<String> driverJavaOptions;

    /** JVM options of the executors, one in each item. They are added to the installation's. */
    @Parameter
    List<String> executorJavaOptions;

    /**
     * The address at which JVMs on the cluster reach the submitting host, for the debug relay and for a standalone
     * driver's files. By default that host's address on the route to the cluster.
     */
    @Parameter(property = "spark.callbackHost")
    String callbackHost;

    /** Its job's module may depend on this one, and must find it built. */
    @Override
    final void passOver(Invocation invocation) throws MojoFailureException {
        if (!invocation
                .session()
                .getProjectDependencyGraph()
                .getDownstreamProjects(invocation.project(), false)
                .isEmpty()) {
            invocation.compilation().ensure(invocation.project(), false);
        }
    }

    /** Checks the parameters, which is quick, and then builds what is missing. */
    static Request built(Invocation invocation, DebugPlan.@Nullable Scope debugged)
            throws MojoFailureException, IOException {
        invocation.refuseMisspellings();
        invocation.plainRequest(debugged);
        return invocation.request(
                invocation.compilation().ensure(invocation.project(), invocation.needsPackage()), debugged);
    }
}
