package dev.sparkmaven.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Finds the wrong names that Maven passes over, and that would run another job than the one meant. */
record Misspellings(MavenSession session, PomView pom, Names names) {

    private static final int LARGEST_SEARCHED_FILE = 4 << 20;
    private static final String COMMAND_LINE_EXECUTION = "default-cli";

    /** The first words of Spark's settings. POMs have other {@code spark.*} properties too, such as versions. */
    private static final Pattern SPARK_SETTING = Pattern.compile(
            "spark\\.(app|broadcast|cores|default|driver|dynamicAllocation|eventLog|executor|executorEnv|hadoop"
                    + "|io|kryo|kryoserializer"
                    + "|kubernetes|local|locality|memory|network|rdd|rpc|scheduler|serializer|shuffle"
                    + "|speculation|sql|storage|streaming|submit|task|ui|yarn)\\b(?!.*\\.(version|scope"
                    + "|artifactId)$).*");

    void refuse() throws IOException {
        // Maven 4 checks this by itself, and lets a profile be optional.
        if (!MavenVersion.isAtLeast4(session)) {
            refuseProfiles();
        }
        List<PluginExecution> executions =
                pom.plugin().map(Plugin::getExecutions).orElse(List.of());
        List<String> ids = executions.stream().map(PluginExecution::getId).toList();
        if (!pom.executionId().equals(COMMAND_LINE_EXECUTION) && !ids.contains(pom.executionId())) {
            throw new SetupException("The plugin has no <execution> with the id '" + pom.executionId() + "'. "
                    + Spelling.advice(pom.executionId(), ids));
        }
        for (Xpp3Dom element : pom.effective().getChildren()) {
            String name = element.getName();
            if (!names.all().contains(name)) {
                String advice = name.startsWith(Names.PREFIX)
                        ? "Spark settings go into <conf>."
                        : name.equals(Names.ARGS)
                                ? "Did you mean <arguments>?"
                                : Spelling.nearest(name, names.all())
                                        .map(near -> "Did you mean <" + near + ">?")
                                        .orElse("mvn spark:help -Ddetail lists them.");
                throw new SetupException("<" + name + "> is no parameter of the plugin. " + advice);
            }
        }
    }

    private void refuseProfiles() throws IOException {
        Set<String> defined = new HashSet<>();
        session.getSettings().getProfiles().forEach(profile -> defined.add(profile.getId()));
        requireNonNullElse(session.getAllProjects(), session.getProjects()).stream()
                .flatMap(project -> pom.of(project).lineage())
                .flatMap(project -> project.getOriginalModel().getProfiles().stream())
                .forEach(profile -> defined.add(profile.getId()));
        for (String asked : AskedProfiles.of(session)) {
            if (!defined.contains(asked) && !asked.startsWith("?")) {
                throw new SetupException("-P" + asked + " names no profile, so the job would run without it. "
                        + Spelling.advice(asked, defined));
            }
        }
    }

    /** Properties that look as if they configured the job, and that nothing reads. */
    void checkUnusedProperties(Consumer<String> warn) throws IOException {
        for (String key : new TreeSet<>(pom.project().getProperties().stringPropertyNames())) {
            if (!key.startsWith(Names.PREFIX) || names.ofProperty(key).isPresent()) {
                continue;
            }
            Optional<String> meant = names.nearMiss(key);
            if ((meant.isPresent() || SPARK_SETTING.matcher(key).matches()) && !isReferredTo(key)) {
                if (meant.isPresent()) {
                    throw new SetupException("The property " + key
                            + " is no parameter, and no POM refers to it. Did you mean " + meant.get() + "?");
                }
                warn.accept("The property " + key + " has no effect: Spark does not read the POM's properties. Put <"
                        + key + "> into the plugin's <conf>.");
            }
        }
    }

    private boolean isReferredTo(String key) throws IOException {
        List<MavenProject> projects = Stream.concat(
                        pom.lineage(), requireNonNullElse(session.getAllProjects(), session.getProjects()).stream())
                .toList();
        for (MavenProject project : projects) {
            if (project.getFile() != null && mentions(project.getFile().toPath(), key)) {
                return true;
            }
        }
        for (Resource resource : pom.project().getResources()) {
            Path folder = pom.project().getBasedir().toPath().resolve(resource.getDirectory());
            if (resource.isFiltering() && Files.isDirectory(folder)) {
                try (Stream<Path> tree = Files.walk(folder)) {
                    if (tree.filter(Files::isRegularFile).anyMatch(file -> mentions(file, key))) {
                        return true;
                    }
                }
            }
        }
        // The text of a parent from a repository is not at hand.
        return pom.lineage()
                .anyMatch(each -> each.getFile() == null && each.getProperties().containsKey(key));
    }

    /** As bytes, and without NULs, so that the file's encoding does not matter. */
    private static boolean mentions(Path file, String key) {
        try {
            String text = Files.size(file) > LARGEST_SEARCHED_FILE
                    ? ""
                    : Files.readString(file, ISO_8859_1).replace("\0", "");
            return text.contains("${" + key + "}") || text.contains("@" + key + "@");
        } catch (IOException unreadable) {
            return false;
        }
    }
}
