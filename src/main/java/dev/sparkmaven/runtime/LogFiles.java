package dev.sparkmaven.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.job.LogLevel;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the log4j configuration of a job: the user's, or else one that keeps Spark's chatter off the console. */
public final class LogFiles {

    /** Starts each line that belongs in the log file only. */
    public static final char QUIET = '\u001f';

    /** Spark, and the libraries in it that log by themselves. */
    private static final List<String> SPARKS_LOGGERS = List.of(
            "org.apache.spark",
            "org.apache.hadoop",
            "org.apache.parquet",
            "org.apache.orc",
            "org.apache.hive",
            "org.apache.arrow",
            "org.apache.zookeeper",
            "org.apache.curator",
            "org.sparkproject",
            "hive",
            "DataNucleus",
            "io.netty",
            "io.fabric8");

    private static final String LAYOUT = "%d{yy/MM/dd HH:mm:ss} %p %c{1}: %m%n";
    private static final List<String> LOG4J2_NAMES =
            List.of("log4j2.properties", "log4j2.xml", "log4j2.yaml", "log4j2.yml", "log4j2.json");
    private static final List<String> LOG4J1_NAMES = List.of("log4j.properties", "log4j.xml");

    private final boolean log4j2;

    public LogFiles(SparkFacts spark) {
        this.log4j2 = spark.isAtLeast(3, 3);
    }

    /** The JVM option that makes Spark's log4j read a file, given its path on the JVM's host. */
    public String option(String path) {
        String slashed = path.replace('\\', '/');
        try {
            return (log4j2 ? "-Dlog4j2.configurationFile=" : "-Dlog4j.configuration=")
                    + new URI("file", null, slashed.startsWith("/") ? slashed : "/" + slashed, null).toASCIIString();
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(path, e);
        }
    }

    public static boolean namedIn(List<String> javaOptions) {
        return javaOptions.stream().anyMatch(option -> option.matches("-Dlog4j2?\\.configuration(File)?=.*"));
    }

    /**
     * The first of these files that configures this Spark's logging. Those that only look as if they did draw a
     * warning.
     */
    public Optional<Path> usersAmong(List<Path> files, Consumer<String> warn) throws IOException {
        String wanted = log4j2 ? "log4j2.properties in log4j 2's format" : "log4j.properties in log4j 1's format";
        List<Path> usable = new ArrayList<>();
        List<String> ignored = new ArrayList<>();
        for (Path file : files) {
            String name = file.getFileName().toString();
            if ((log4j2 ? LOG4J2_NAMES : LOG4J1_NAMES).contains(name)) {
                boolean oldFormat = Pattern.compile("(?m)^\\W*log4j\\.(root|appender|logger)|<log4j:configuration")
                        .matcher(Files.readString(file, ISO_8859_1).replaceAll("(?m)^\\s*#.*", ""))
                        .find();
                if (oldFormat == log4j2) {
                    warn.accept(file + " is in the format of log4j " + (oldFormat ? 1 : 2)
                            + ", which this Spark cannot read. Write " + wanted + ".");
                } else {
                    usable.add(file);
                }
            } else if ((log4j2 ? LOG4J1_NAMES : LOG4J2_NAMES).contains(name) || name.equals("logback.xml")) {
                ignored.add("This Spark ignores " + file + ". Write " + wanted + ".");
            }
        }
        if (usable.isEmpty()) {
            ignored.forEach(warn);
        }
        return usable.stream().findFirst();
    }

    /**
     * Writes the plugin's configuration. Spark logs at INFO or more, and marks what is below {@code level} as quiet.
     */
    public Path write(Path directory, LogLevel level) throws IOException {
        String text = log4j2 ? forLog4j2(level) : forLog4j1(level);
        return Storage.write(
                directory.resolve(
                        "logging-" + level.name().toLowerCase(Locale.ROOT) + (log4j2 ? "-2" : "-1") + ".properties"),
                text.getBytes(UTF_8));
    }

    private static String forLog4j2(LogLevel level) {
        StringBuilder text = new StringBuilder("""
                rootLogger.level=%1$s
                rootLogger.appenderRef.shown.ref=shown
                appender.shown.type=Console
                appender.shown.name=shown
                appender.shown.target=SYSTEM_ERR
                appender.shown.layout.type=PatternLayout
                appender.shown.layout.pattern=%2$s%%ex
                appender.quiet.type=Console
                appender.quiet.name=quiet
                appender.quiet.target=SYSTEM_ERR
                appender.quiet.layout.type=PatternLayout
                appender.quiet.layout.alwaysWriteExceptions=false
                appender.quiet.layout.pattern=%%replace{%2$s%%ex}{(?md)^}{%3$s}
                appender.quiet.filter.below.type=ThresholdFilter
                appender.quiet.filter.below.level=%4$s
                appender.quiet.filter.below.onMatch=DENY
                appender.quiet.filter.below.onMismatch=ACCEPT
                logger.native.name=org.apache.hadoop.util.NativeCodeLoader
                logger.native.level=ERROR
                """.formatted(LogLevel.INFO, LAYOUT, "@QUIET@", level));
        for (int i = 0; i < SPARKS_LOGGERS.size(); i++) {
            text.append("""
                    logger.s%1$d.name=%2$s
                    logger.s%1$d.level=%3$s
                    logger.s%1$d.additivity=false
                    logger.s%1$d.appenderRef.shown.ref=shown
                    logger.s%1$d.appenderRef.shown.level=%4$s
                    logger.s%1$d.appenderRef.quiet.ref=quiet
                    """.formatted(i, SPARKS_LOGGERS.get(i), level.orInfo(), level));
        }
        return text.toString().replace("@QUIET@", String.valueOf(QUIET));
    }

    /**
     * log4j 1 cannot mark the further lines of a message, so only the loggers that tell a job's id go below the level.
     */
    private static String forLog4j1(LogLevel level) {
        StringBuilder text = new StringBuilder("""
                log4j.rootLogger=INFO,shown
                log4j.appender.shown=org.apache.log4j.ConsoleAppender
                log4j.appender.shown.target=System.err
                log4j.appender.shown.layout=org.apache.log4j.PatternLayout
                log4j.appender.shown.layout.ConversionPattern=%s
                log4j.logger.org.apache.hadoop.util.NativeCodeLoader=ERROR
                """.formatted(LAYOUT));
        SPARKS_LOGGERS.forEach(logger -> text.append("log4j.logger." + logger + "=" + level + "\n"));
        Stream.of(
                        "spark.deploy.ClientEndpoint",
                        "spark.deploy.rest.RestSubmissionClient",
                        "hadoop.yarn.client.api.impl.YarnClientImpl")
                .forEach(logger -> text.append("log4j.logger.org.apache." + logger + "=" + level.orInfo() + "\n"));
        return text.toString();
    }
}
