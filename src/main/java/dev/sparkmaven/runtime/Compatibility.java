package dev.sparkmaven.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.job.PropertiesText;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checks between a job's code and the Spark and Java that are to run it. */
public final class Compatibility {

    private static final String DATA_SOURCES = "META-INF/services/org.apache.spark.sql.sources.DataSourceRegister";

    private Compatibility() {}

    /** A check's result. A fatal one means that the job cannot work. */
    public record Finding(boolean fatal, String message) {}

    /**
     * The checks that are cheap and certain enough for every run.
     *
     * @param driverSharesJdk whether the JDK of spark-submit is also the driver's
     */
    public static List<Finding> check(Project project, Program program, SparkFacts spark, boolean driverSharesJdk)
            throws IOException {
        List<Finding> findings = new ArrayList<>();
        boolean ownCode = !program.alone() || project.shadedJar() != null;
        Resource application = Resource.parse(program.application());
        if (ownCode) {
            checkScala(
                    Stream.concat(
                                    project.spark().stream(),
                                    project.libraries().stream().filter(library -> !library.isSparks()))
                            .toList(),
                    spark,
                    findings);
            project.spark()
                    .filter(core ->
                            !SparkFacts.minorVersion(core.version()).equals(SparkFacts.minorVersion(spark.version())))
                    .ifPresent(core -> findings.add(new Finding(
                            false,
                            "The project is built against Spark " + core.version() + " and runs on Spark "
                                    + spark.version() + ".")));
        } else {
            scalaOf(application)
                    .filter(scala -> !scala.equals(spark.scala()))
                    .ifPresent(scala -> findings.add(scalaMismatch(application.name(), scala, spark)));
        }
        if (driverSharesJdk && spark.java().isPresent()) {
            checkJava(program, spark.java().getAsInt(), findings);
        }
        if (program.alone() && application.isLocal()) {
            checkDataSources(Path.of(application.location()), project.libraries(), findings);
        }
        return findings;
    }

    /** Fails where this Spark does not even start on its JDK. */
    public static void requireFittingJdk(SparkFacts spark) {
        int java = spark.java().orElse(17);
        if (spark.isAtLeast(4, 0) && java < 17) {
            throw new SetupException("Spark " + spark.version() + " needs Java 17 or later, and would run on Java "
                    + java + ". Set <javaHome> to a newer JDK.");
        }
        if (spark.java().isPresent() && !spark.isAtLeast(3, 3) && java >= 17) {
            throw new SetupException("Spark " + spark.version() + " runs on Java 8 or 11, and would get Java " + java
                    + ". Set <javaHome> to an older JDK.");
        }
    }

    private static void checkScala(List<Library> libraries, SparkFacts spark, List<Finding> findings) {
        libraries.stream()
                .flatMap(library -> library
                        .scala()
                        .filter(scala -> scala.startsWith("2.") && !scala.equals(spark.scala()))
                        .map(scala -> scalaMismatch(library.coordinates(), scala, spark))
                        .stream())
                .findFirst()
                .ifPresent(findings::add);
    }

    private static Finding scalaMismatch(String what, String scala, SparkFacts spark) {
        return new Finding(
                true,
                what + " is built for Scala " + scala + ", but Spark " + spark.version() + " (" + spark.origin()
                        + ") has Scala " + spark.scala() + ". Use artifacts that end in _" + spark.scala()
                        + ", or a Spark built for Scala " + scala + ".");
    }

    /** A ready jar tells by its name, or by the Scala library inside it. */
    private static Optional<String> scalaOf(Resource jar) throws IOException {
        Optional<String> named = Library.scalaIn(jar.name());
        if (named.isPresent() || !jar.isLocal()) {
            return named;
        }
        return ClassFiles.read(Path.of(jar.location()), "library.properties")
                .map(bytes ->
                        PropertiesText.parse(new String(bytes, ISO_8859_1)).get("maven.version.number"))
                .map(SparkFacts::minorVersion);
    }

    private static void checkJava(Program program, int java, List<Finding> findings) throws IOException {
        if (program.javaVersion() > java) {
            findings.add(new Finding(
                    true,
                    Resource.parse(program.application()).name() + " is compiled for Java " + program.javaVersion()
                            + ", but Spark runs on Java " + java
                            + ". Set maven.compiler.source and maven.compiler.target to " + java
                            + " (or maven.compiler.release, where the POM has that), or <javaHome> to a newer JDK."));
        }
        for (Library library : program.jars()) {
            int needed = ClassFiles.javaVersion(library.file());
            // A provided one, such as an annotation processor, may never be loaded.
            if (needed > java && !library.provided()) {
                findings.add(new Finding(
                        true,
                        library.file().getFileName() + " needs Java " + needed + ", but Spark runs on Java " + java
                                + ". Use an older version of " + library.key()
                                + ", or set <javaHome> to a newer JDK."));
            }
        }
    }

    /** In a fat jar, service files of the same name overwrite each other unless they are merged. */
    private static void checkDataSources(Path fatJar, List<Library> libraries, List<Finding> findings)
            throws IOException {
        List<String> registered = dataSources(fatJar);
        for (Library library : libraries.stream()
                .filter(each -> !each.provided() && !each.isSparks())
                .toList()) {
            for (String source : dataSources(library.file())) {
                if (!registered.contains(source) && ClassFiles.contains(fatJar, source)) {
                    findings.add(new Finding(
                            false,
                            fatJar.getFileName() + " has lost the line " + source + " of " + DATA_SOURCES
                                    + ", so Spark will not find that format by its short name."
                                    + " Add the ServicesResourceTransformer to the shade plugin."));
                }
            }
        }
    }

    private static List<String> dataSources(Path jar) throws IOException {
        return new String(ClassFiles.read(jar, DATA_SOURCES).orElse(new byte[0]), UTF_8)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** The libraries that the job asks for in one version and gets from Spark in another. */
    public static List<Finding> clashes(List<Library> libraries, SparkFacts spark) {
        List<Finding> findings = new ArrayList<>();
        for (Library library : libraries) {
            if (library.isSparks() || Libraries.isPlatform(library)) {
                continue;
            }
            Pattern sameArtifact = Pattern.compile(Pattern.quote(library.artifact()) + "-(\\d.*)\\.jar");
            List<String> versions = spark.jars().stream()
                    .map(sameArtifact::matcher)
                    .filter(Matcher::matches)
                    .map(jar -> jar.group(1))
                    .toList();
            if (!versions.isEmpty() && versions.stream().noneMatch(version -> version.startsWith(library.version()))) {
                findings.add(new Finding(
                        false,
                        "The project has " + library.coordinates() + ", but Spark's own " + versions.get(0)
                                + " comes first on the class path. Use that version, or relocate yours"
                                + " with the shade plugin."));
            }
        }
        return findings;
    }
}
