package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.Spelling;
import dev.sparkmaven.report.Terminal;
import dev.sparkmaven.run.Request;
import dev.sparkmaven.runtime.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Profile;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.apache.maven.settings.Server;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecryptionResult;
import org.apache.maven.toolchain.Toolchain;
import org.jspecify.annotations.Nullable;

/** One call of a goal in one module. */
final class Invocation {

    private final MavenSession session;
    private final MavenProject project;
    private final MojoExecution execution;
    private final Services services;
    private final Log log;
    private final PomView pom;
    private final Names names;
    private @Nullable Values values;
    private @Nullable Set<Artifact> dependencies;

    Invocation(MavenSession session, MavenProject project, MojoExecution execution, Services services, Log log) {
        this.session = session;
        this.project = project;
        this.execution = execution;
        this.services = services;
        this.log = log;
        this.pom = new PomView(
                project, execution.getGroupId() + ":" + execution.getArtifactId(), execution.getExecutionId());
        this.names = Names.of(execution.getMojoDescriptor().getPluginDescriptor());
    }

    MavenSession session() {
        return session;
    }

    MavenProject project() {
        return project;
    }

    boolean isJobModule() {
        return JobModules.include(pom, session.getProjects());
    }

    /** The id of the execution, if the POM declares it. */
    Optional<String> executionId() {
        return Optional.of(pom.executionId()).filter(id -> pom.declaresExecution());
    }

    /** How the command line calls a goal here. The prefix works only where a POM names the plugin. */
    String goalCall(String goal) {
        boolean known = pom.lineage()
                .filter(module -> module.getFile() != null)
                .allMatch(module -> pom.of(module).plugin().isPresent());

        return (known ? "spark" : pom.pluginKey() + ":" + execution.getVersion()) + ":" + goal
                + executionId().map(id -> "@" + id).orElse("");
    }

    Values values() {
        if (values == null) {
            values = new Values(
                    new Layers(pom, names, new Elements(session, execution)).inOrder(session.getUserProperties()),
                    project.getBasedir().toPath());
        }
        return values;
    }

    void refuseMisspellings() throws IOException {
        Misspellings misspellings = new Misspellings(session, pom, names);
        misspellings.refuse();
        misspellings.checkUnusedProperties(log::warn);
    }

    RunValues runValues() {
        return new RunValues(values(), this::server, Terminals.isInteractive(session));
    }

    Terminal terminal() {
        return Terminals.of(session, log);
    }

    Compilation compilation() {
        return new Compilation(services.lifecycle(), session, execution);
    }

    /** Not left to Maven, which would resolve them before any check of the parameters and before a {@link JitPause}. */
    Set<Artifact> dependencies() {
        if (dependencies == null) {
            dependencies = Dependencies.resolve(services.dependencies(), session, project);
        }
        return dependencies;
    }

    /** Whether the job needs a jar that only {@code package} makes. */
    boolean needsPackage() {
        Optional<Path> application = values().read("application", text -> text)
                .filter(text -> Resource.parse(text).isLocal())
                .map(values()::path);
        return application
                .map(jar -> jar.startsWith(project.getBuild().getDirectory()))
                .orElseGet(() -> values().text("application") == null && Shading.relocates(project));
    }

    /** What the user asked for, as far as it can be told without building or resolving anything. */
    Request plainRequest(DebugPlan.@Nullable Scope debugged) throws IOException {
        return request(Projects.declared(session, project, javaHome(), resolver()), debugged, false);
    }

    /**
     * All that the user asked for, for a job that is about to start.
     *
     * @param built the module as the lifecycle has left it
     */
    Request request(MavenProject built, DebugPlan.@Nullable Scope debugged) throws IOException {
        return request(
                Projects.built(session, project, built, dependencies(), shadedJar(built), javaHome(), resolver()),
                debugged,
                true);
    }

    private Repositories resolver() {
        return new Repositories(
                services.repositories(), session.getRepositorySession(), project.getRemoteProjectRepositories());
    }

    private Request request(Project module, DebugPlan.@Nullable Scope debugged, boolean starting) throws IOException {
        RunValues run = runValues();
        if (values().text("emrCluster") != null) {
            AwsSdk.load(
                    execution.getMojoDescriptor().getPluginDescriptor(),
                    new Repositories(
                            services.repositories(),
                            session.getRepositorySession(),
                            project.getRemotePluginRepositories()));
        }
        return new Request(
                module,
                pom.activeProfiles().stream().map(Profile::getId).distinct().toList(),
                run.target(),
                new JobValues(values(), starting ? log::warn : warning -> {}).request(starting),
                run.logLevel(),
                run.timeout(),
                values().flag("wait", true),
                values().flag("startupCache", true),
                debugged == null ? null : run.debugPlan(debugged));
    }

    private @Nullable Path shadedJar(MavenProject built) {
        if (values().text("application") != null) {
            return null;
        }
        Optional<Path> jar = Shading.jar(built, execution);
        if (jar.isEmpty() && Shading.relocates(project)) {
            throw new SetupException("The project relocates classes, but the shade plugin has not run yet."
                    + " Bind it to package, and this goal to a later phase.");
        }
        return jar.orElse(null);
    }

    private Path javaHome() {
        Toolchain toolchain = services.toolchains().getToolchainFromBuildContext("jdk", session);
        String java = toolchain == null ? null : toolchain.findTool("java");
        return java == null
                ? Path.of(System.getProperty("java.home"))
                : Path.of(java).resolve("../..").normalize();
    }

    private Server server(String id) {
        Server server = session.getSettings().getServer(id);
        if (server == null) {
            throw new SetupException("settings.xml has no <server> with the id '" + id + "'. "
                    + Spelling.advice(
                            id,
                            session.getSettings().getServers().stream()
                                    .map(Server::getId)
                                    .toList()));
        }
        SettingsDecryptionResult decrypted = services.decrypter().decrypt(new DefaultSettingsDecryptionRequest(server));
        if (!decrypted.getProblems().isEmpty()) {
            throw new SetupException(decrypted.getProblems().get(0).getMessage()
                    + ". Check the master password in settings-security.xml.");
        }
        return decrypted.getServer();
    }
}
