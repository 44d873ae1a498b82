package dev.sparkmaven.run;

import static java.util.Objects.requireNonNull;

import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.runtime.InstalledSpark;
import dev.sparkmaven.runtime.JarsSpark;
import dev.sparkmaven.runtime.Jdk;
import dev.sparkmaven.runtime.ProjectSpark;
import dev.sparkmaven.runtime.Spark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Decides which Spark runs a job. */
final class SparkChoice {

    private final Request request;
    private final Host host;
    private final Map<String, String> environment;
    private final Master master;

    private SparkChoice(Request request, Host host) {
        this.request = request;
        this.host = host;
        this.environment = new TreeMap<>(request.job().environment());
        this.master = Settings.of(request.job().conf()).master();
        if (request.target().javaHome() != null) {
            environment.put("JAVA_HOME", request.target().javaHome());
        }
    }

    static Spark choose(Request request, Host host) throws IOException, InterruptedException {
        SparkChoice choice = new SparkChoice(request, host);
        return request.target().isRemote() ? choice.remote() : choice.local();
    }

    private Spark remote() throws IOException, InterruptedException {
        if (Target.PROJECT_HOME.equals(request.target().home())) {
            throw new SetupException("<home> is project, but with <sshHost> it names an installation on that host."
                    + " Give that folder, or remove <home>.");
        }
        return InstalledSpark.inspect(host, request.target().home(), environment);
    }

    private Spark local() throws IOException, InterruptedException {
        environment.putIfAbsent("JAVA_HOME", request.project().javaHome().toString());
        String home = request.target().home();
        if (Target.PROJECT_HOME.equals(home)) {
            return projects()
                    .orElseThrow(() -> new SetupException("<home> is project, but the project does not depend on Spark."
                            + " Add org.apache.spark:spark-sql_2.13 with the scope provided."));
        }
        if (home != null) {
            return installed(home);
        }
        String variable = request.environment().getOrDefault("SPARK_HOME", "");
        boolean onPath = !Platform.WINDOWS && Platform.onPath("spark-submit").isPresent();
        boolean preferred = master.isCluster()
                ? variable.isEmpty() && !onPath
                : request.project().spark().isPresent();
        Optional<Spark> projects = preferred ? projects() : Optional.empty();
        if (projects.isPresent()) {
            return projects.get();
        }
        if (variable.isEmpty() && !onPath) {
            throw new SetupException(
                    "There is no Spark to run the job. Add org.apache.spark:spark-sql_2.13 as a dependency with the"
                            + " scope provided, or set <home> or SPARK_HOME to an installation.");
        }
        return variable.isEmpty() ? InstalledSpark.inspect(host, null, environment) : installed(variable);
    }

    private Optional<Spark> projects() throws IOException, InterruptedException {
        Optional<ProjectSpark> resolved = ProjectSpark.of(
                request.project(),
                ClusterManager.of(master).map(ClusterManager::modules).orElse(List.of()));
        return resolved.isEmpty()
                ? Optional.empty()
                : Optional.of(JarsSpark.at(resolved.get().home(), "the project's", jdk(), host, environment));
    }

    private Spark installed(String home) throws IOException, InterruptedException {
        Jdk jdk = jdk();
        return Platform.WINDOWS
                ? JarsSpark.at(Path.of(home), home, jdk, host, environment)
                : InstalledSpark.inspect(host, home, environment);
    }

    private Jdk jdk() throws IOException, InterruptedException {
        return Jdk.at(Path.of(requireNonNull(environment.get("JAVA_HOME"))), host);
    }
}
