package dev.sparkmaven.report.failure;

import static dev.sparkmaven.report.failure.Rule.saying;
import static dev.sparkmaven.report.failure.Rule.thinking;

import java.util.List;
import java.util.Optional;

/**
 * The known causes of failure, the more particular first. To add one, add a row here and a job that fails in that way
 * to the failure tests.
 */
final class Rules {

    private static final String CLASS = "([\\w$]+(?:[./][\\w$]+)*)";

    static final String UNREADABLE_TASK = "IllegalStateException: unread block data";

    /** For a failure. The first that applies is shown. */
    static final List<Rule> AFTER_FAILURE = List.of(
            saying(
                    "transport error 202: (.*)",
                    "A JVM on the cluster could not connect to the debug relay (%1$s)."
                            + " Set <callbackHost> to an address of this machine that the cluster can reach, or"
                            + " debug through <sshHost>."),
            saying(
                    "on worker-\\S+\\n(java\\.net\\.\\w+Exception)",
                    "The worker could not fetch the job's jar (%1$s). The plugin serves local files at <callbackHost>:"
                            + " set that to an address of the submitting host that the workers can reach, or"
                            + " give <application> as a URI that they can read."),
            saying(
                    "object not serializable \\(class: ([^,]+),(?s:.*?)- field \\(class:"
                            + " (?!java\\.lang\\.invoke)([^,]+), name: ([^,]+),",
                    "A task carries an object of %1$s, which cannot be serialized."
                            + " It is held by the field %3$s of %2$s."
                            + " Create it inside the task (see mapPartitions), or make the field transient."),
            saying(
                    "NotSerializableException: ([\\w.$]+)",
                    "A task's function captures an object of %1$s, which cannot be serialized."
                            + " Create it inside the task (see mapPartitions), or copy the values that the task"
                            + " needs into local variables."),
            thinking(
                    "Failed to register classes with Kryo(?s:.*?)ClassNotFoundException: " + CLASS,
                    (match, code) -> Optional.of("Kryo's set-up needs a class that was not shipped. "
                            + ClassAdvice.missingClass(match.group(1), code))),
            saying(
                    "Class is not registered: ([\\w.$\\[\\]]+)",
                    "Kryo is set to refuse classes that are not registered."
                            + " Add %1$s to spark.kryo.classesToRegister in <conf>."),
            saying(
                    "Class cannot be created \\((?:missing no-arg constructor|non-static member class)\\): ([\\w.$]+)",
                    "Kryo cannot create %1$s. Give it a constructor without arguments, or register a serializer"
                            + " for it."),
            thinking(
                    "UnsupportedClassVersionError: " + CLASS + ".*?class file version (\\d+).*?up to (\\d+)",
                    ClassAdvice::tooNew),
            thinking(
                    "NoSuchMethodError: '?(?:\\S+ )?scala\\.[\\w.$<>]+\\("
                            + "|(?:NoClassDefFoundError|ClassNotFoundException): scala[./]",
                    (match, code) -> Optional.of("The code was built for another Scala version than that of "
                            + code.runtime() + ". Give every dependency, and the Scala compiler, that version.")),
            saying(
                    "module ([\\w.]+) does not (?:\"opens |export )([\\w.]+)",
                    "The JDK keeps %2$s closed. Add --add-opens=%1$s/%2$s=ALL-UNNAMED to <driverJavaOptions> and"
                            + " <executorJavaOptions>."),
            saying(
                    "getSubject is (?:not supported|supported only)",
                    "This Spark's Hadoop does not run on Java 23 or later."
                            + " Set <javaHome> to a JDK 17 or 21, or use a newer Spark."),
            saying(
                    "Failed to find (?:the )?data source: ([\\w.]*\\w)",
                    "No jar of the job registers the format %1$s. Add its connector as a dependency."
                            + " A fat jar must merge the files"
                            + " META-INF/services/org.apache.spark.sql.sources.DataSourceRegister, with the"
                            + " shade plugin's ServicesResourceTransformer."),
            thinking(
                    "NoSuchMethodError: '?(?:[\\w.$\\[\\]]+ )?([\\w.$]+)\\.([\\w$<>]+)\\(",
                    (match, code) -> Optional.of(ClassAdvice.missingMethod(match.group(1), match.group(2), code))),
            thinking(
                    "(?:ClassNotFoundException: (?:Class )?|NoClassDefFoundError: (?!Could not))" + CLASS,
                    (match, code) -> Optional.of(ClassAdvice.missingClass(match.group(1), code))),
            saying(
                    "(?i)killed by YARN for exceeding|running beyond \\w+ memory limits|OOMKilled",
                    "The cluster killed a container for using more memory than it had asked for, which counts"
                            + " what lies outside the heap."
                            + " Raise spark.executor.memoryOverhead in <conf>, or spark.driver.memoryOverhead if"
                            + " it was the driver's."),
            saying(
                    "(?s)\\) \\(\\S+ executor \\d+\\): .*?(?:OutOfMemoryError|exited with code 52|exit code"
                            + " 52|Exit status: 52)",
                    "An executor ran out of memory. Raise <executorMemory>, or make partitions smaller with"
                            + " repartition or spark.sql.shuffle.partitions."),
            saying(
                    "OutOfMemoryError: (?:Java heap|GC overhead|Not enough memory)",
                    "The driver ran out of memory; in local[...] it runs the tasks too."
                            + " Raise <driverMemory>, and look for a large collect() or broadcast."),
            saying(
                    "(?:Input p|P)ath does not exist: (\\S*[^\\s.])",
                    "There is nothing at %1$s. A relative path starts from the module's folder on this machine,"
                            + " and on a cluster every node must be able to read it."),
            saying(
                    "(?:with name|cannot resolve(?: column name)?) '?\"?`?([^`'\"]+)[`'\"]+(?: cannot be"
                            + " resolved| given input columns| among)",
                    "There is no column %1$s at that point of the query."
                            + " Compare it with the names that the exception offers, or call printSchema() just before."),
            saying(
                    "Asked to launch cluster with (\\d+) M\\w+(?: RAM)? ?/ ?worker but requested (\\d+)",
                    "The last number of local-cluster[...] gives each worker %1$s MB, and an executor needs %2$s."
                            + " Raise that number, or lower <executorMemory>."),
            saying(
                    "User did not initialize spark context",
                    "The main method ended without a SparkContext on YARN, which cluster mode requires."
                            + " Create a SparkSession in main, and set no master in code."),
            saying(
                    "winutils|HADOOP_HOME and hadoop.home.dir are unset|NativeIO\\$Windows",
                    "On Windows, Hadoop needs its helpers to write or list files."
                            + " Set HADOOP_HOME in <environment> to a folder with bin\\winutils.exe and"
                            + " bin\\hadoop.dll, and put that bin on the PATH."),
            saying(
                    UNREADABLE_TASK,
                    "The executor could not read its task, and its own log says why."
                            + " Look there for a class that was not shipped, such as spark.kryo.registrator."),
            saying(
                    "Too large frame",
                    "The master's port speaks another protocol. In client mode <master> must name the master's"
                            + " own port, usually 7077, and not its REST port or web UI."),
            saying(
                    "All masters are unresponsive",
                    "The master does not answer. Check <master> against the spark:// address at the top of the"
                            + " master's web UI, and that both run the same Spark."),
            saying(
                    "HADOOP_CONF_DIR or YARN_CONF_DIR must be set",
                    "Set HADOOP_CONF_DIR in <environment> to the folder with the cluster's yarn-site.xml, or"
                            + " submit through <sshHost>."),
            saying(
                    "NoSuchFileException: (/\\S+)(?s:.*?)DriverRunner",
                    "The worker has no %1$s. A file: URI must exist on every worker; give a plain path, and the"
                            + " plugin serves the file."));

    /** For a job that is stuck and says so. Each is shown once, while it happens. */
    static final List<Rule> WHILE_RUNNING = List.of(
            saying(
                    "Initial job has not accepted any resources",
                    "The job has no executor yet. Either it asks for more memory or cores than any node has free"
                            + " (lower <executorMemory> or <executorCores>), or executors start and cannot reach"
                            + " the driver (set spark.driver.host, or use <deployMode> cluster)."
                            + " <timeout> ends a run that waits too long."),
            saying(
                    "Retrying connect to server: (\\S+?)\\.? Already tried [2-9]",
                    "Hadoop's server %1$s does not answer, and the client keeps trying for many minutes."
                            + " Check HADOOP_CONF_DIR, and that the cluster is up."));

    private Rules() {}
}
