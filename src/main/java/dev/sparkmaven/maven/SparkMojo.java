package dev.sparkmaven.maven;

import dev.sparkmaven.job.Outcome;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.settings.crypto.SettingsDecrypter;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/**
 * The parameters that say where a job runs, which every goal has.
 *
 * <p>The fields of the goals declare and document the parameters. Their values are read through {@link Values}, since
 * Maven's injection lets the POM beat the command line and hides mistakes.
 */
@SuppressWarnings("NullAway.Init")
abstract class SparkMojo extends AbstractMojo {

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    private MojoExecution execution;

    @Inject
    private LifecycleExecutor lifecycle;

    @Inject
    private ProjectDependenciesResolver dependencies;

    @Inject
    private RepositorySystem repositories;

    @Inject
    private ToolchainManager toolchains;

    @Inject
    private SettingsDecrypter decrypter;

    /**
     * The master: {@code local[*]}, {@code local-cluster[2,1,1024]}, {@code spark://host:7077}, {@code yarn} or
     * {@code k8s://https://host:6443}. With {@code home} or {@code sshHost} set, that installation's default comes
     * before {@code local[*]}.
     */
    @Parameter(property = "spark.master", defaultValue = "local[*]")
    String master;

    /** Where the driver runs: {@code client}, in spark-submit, or {@code cluster}. */
    @Parameter(property = "spark.deployMode", defaultValue = "client")
    String deployMode;

    /**
     * A standalone master's web address, such as {@code http://master:8080}, through which a cluster-mode driver's logs
     * are found. By default the master is asked for it.
     */
    @Parameter(property = "spark.masterUi")
    String masterUi;

    /**
     * Spark settings, one element each, such as {@code <spark.sql.shuffle.partitions>8</spark.sql.shuffle.partitions>}.
     * Profiles merge by key. On the command line, write {@code -Dspark.sql.shuffle.partitions=8}.
     */
    @Parameter
    Map<String, String> conf;

    /** A UTF-8 file of Spark settings, read on top of the installation's {@code spark-defaults.conf}. */
    @Parameter(property = "spark.propertiesFile")
    String propertiesFile;

    /**
     * Further flags of spark-submit, such as {@code --proxy-user etl} or {@code --keytab}. On the command line, write
     * {@code -Dspark.submitOptions="--proxy-user etl"}.
     */
    @Parameter
    List<String> submitOptions;

    /**
     * Variables for spark-submit, the driver and the executors. {@code HADOOP_CONF_DIR}, {@code YARN_CONF_DIR},
     * {@code SPARK_CONF_DIR} and {@code JAVA_HOME} go to spark-submit only.
     */
    @Parameter
    Map<String, String> environment;

    /**
     * The folder of a Spark installation, or {@code project} for the Spark that the project depends on. Over SSH it is
     * a folder on that host. By default a local master gets the project's Spark, else {@code SPARK_HOME}; a cluster
     * gets {@code SPARK_HOME}, else spark-submit on the {@code PATH}, else the project's.
     */
    @Parameter(property = "spark.home")
    String home;

    /** The JDK that runs spark-submit, 8 to 25. By default the Maven toolchain's, else Maven's own. */
    @Parameter(property = "spark.javaHome")
    String javaHome;

    /**
     * The least level at which Spark's own loggers reach the console. The job's output and loggers always do, and a
     * log4j configuration of the project's wins.
     */
    @Parameter(property = "spark.logLevel", defaultValue = "WARN")
    String logLevel;

    /** The host on which spark-submit runs: {@code [user@]host[:port]}, or an alias of your SSH configuration. */
    @Parameter(property = "spark.sshHost")
    String sshHost;

    /** The id of a {@code <server>} in {@code settings.xml} with the user name and the password or key. */
    @Parameter(property = "spark.sshServerId")
    String sshServerId;

    /**
     * OpenSSH options, such as {@code ProxyJump=bastion}. On the command line, write
     * {@code -Dspark.sshOptions=A=1,B=2}.
     */
    @Parameter
    List<String> sshOptions;

    /**
     * The id or name of an EMR cluster, on which the job then runs as a step. The debug goals go through SSH to its
     * primary node instead.
     */
    @Parameter(property = "spark.emrCluster")
    String emrCluster;

    /** Where a step's jars and files go, as {@code s3://bucket/prefix}. */
    @Parameter(property = "spark.emrStaging")
    String emrStaging;

    /** How long to wait for a failed step's logs, which EMR copies to S3 every five minutes. */
    @Parameter(property = "spark.emrLogWait", defaultValue = "6m")
    String emrLogWait;

    /** Skips the goal. */
    @Parameter(property = "spark.skip", defaultValue = "false")
    String skip;

    @Override
    public final void execute() throws MojoFailureException {
        Invocation invocation = new Invocation(
                session,
                project,
                execution,
                new Services(lifecycle, dependencies, repositories, toolchains, decrypter),
                getLog());
        try {
            begin(invocation);
            if (!invocation.isJobModule()) {
                passOver(invocation);
            } else if (invocation.values().flag("skip", false)) {
                getLog().info("Skipped, as <skip> is set.");
                passOver(invocation);
            } else {
                perform(invocation);
            }
        } catch (SetupException | IOException | InterruptedException e) {
            // Without the cause, whose message Maven would repeat, and which is not masked.
            throw new MojoFailureException(SetupException.describe(e));
        }
    }

    /** What the goal does before it reads any parameter. */
    void begin(Invocation invocation) throws IOException {}

    abstract void perform(Invocation invocation) throws MojoFailureException, IOException, InterruptedException;

    /** What the goal does in a module whose job, if any, it leaves alone. */
    void passOver(Invocation invocation) throws MojoFailureException {}

    /** The one place where an outcome becomes the build's result. */
    static void conclude(Outcome outcome) throws MojoFailureException {
        if (!outcome.passes()) {
            throw new MojoFailureException(
                    String.valueOf(outcome.cause()).contains("\n") ? "\n" + outcome.cause() + "\n" : outcome.cause());
        }
    }
}
