package dev.sparkmaven.maven;

import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.debug.ExecutorChoice;
import dev.sparkmaven.emr.EmrTarget;
import dev.sparkmaven.emr.S3Path;
import dev.sparkmaven.host.ssh.SshTarget;
import dev.sparkmaven.job.Durations;
import dev.sparkmaven.job.LogLevel;
import dev.sparkmaven.job.SettingValues;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.run.Target;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.maven.settings.Server;
import org.jspecify.annotations.Nullable;

/** Reads the parameters that say where and how a job runs. */
record RunValues(Values values, Function<String, Server> servers, boolean interactive) {

    Target target() {
        boolean findsSshHost = values.text("sshHost") == null
                && (values.text("sshServerId") != null
                        || !values.list("sshOptions").isEmpty());
        EmrTarget emr = values.read("emrCluster", cluster -> cluster)
                .map(cluster -> new EmrTarget(
                        cluster,
                        values.read("emrStaging", S3Path::parseStaging).orElse(null),
                        values.read("emrLogWait", Durations::parse).orElse(Duration.ofMinutes(6)),
                        findsSshHost))
                .orElse(null);
        SshTarget ssh = values.read("sshHost", address -> address)
                .or(() -> emr != null && findsSshHost ? Optional.of(emrLogin()) : Optional.empty())
                .map(address -> SshTarget.of(address, values.list("sshOptions"), login(), interactive))
                .orElse(null);
        UnaryOperator<String> folder = text -> ssh != null || text.equals(Target.PROJECT_HOME)
                ? text
                : values.path(text).toString();
        return new Target(
                values.read("home", folder).orElse(null),
                values.read("javaHome", folder).orElse(null),
                ssh,
                emr,
                values.read("masterUi", RunValues::webAddress).orElse(null),
                values.read("callbackHost", RunValues::hostName).orElse(null));
    }

    /** The host's name is filled in once AWS has told it. */
    private String emrLogin() {
        boolean userGiven = login().user() != null
                || values.list("sshOptions").stream().anyMatch(option -> option.matches("(?i)user[= ].*"));
        return (userGiven ? "" : "hadoop@") + "primary-node";
    }

    private SshTarget.Login login() {
        return values.read("sshServerId", servers)
                .map(server -> new SshTarget.Login(
                        server.getUsername(), server.getPassword(), server.getPrivateKey(), server.getPassphrase()))
                .orElse(SshTarget.Login.NONE);
    }

    private static String webAddress(String text) {
        if (!text.matches("https?://[^\\s?#]+")) {
            throw new SetupException("'" + text + "' is no web address. Write one such as http://master:8080.");
        }
        return text;
    }

    private static String hostName(String text) {
        if (!text.matches("\\w[\\w.-]*|[0-9A-Fa-f]*:[0-9A-Fa-f]*:[0-9A-Fa-f:.]*")) {
            throw new SetupException("'" + text + "' is no host. Write a name or an IP address, without a port.");
        }
        return text;
    }

    LogLevel logLevel() {
        return values.read(
                        "logLevel",
                        text -> LogLevel.valueOf(SettingValues.oneOf(
                                text,
                                Stream.of(LogLevel.values()).map(LogLevel::name).toList())))
                .orElse(LogLevel.WARN);
    }

    @Nullable
    Duration timeout() {
        return values.read(
                        "timeout",
                        text -> text.equalsIgnoreCase("none")
                                ? Optional.<Duration>empty()
                                : Optional.of(Durations.parse(text)))
                .flatMap(limit -> limit)
                .orElse(null);
    }

    int port(String name, int otherwise) {
        return values.read(name, text -> SettingValues.number(text, 0, 65_535)).orElse(otherwise);
    }

    DebugPlan debugPlan(DebugPlan.Scope scope) {
        boolean listens = values.read(
                        "debugMode",
                        text -> SettingValues.oneOf(text, List.of("attach", "listen"))
                                .equals("listen"))
                .orElse(false);
        int port = port("debugPort", 5005);
        if (listens && port == 0) {
            throw new SetupException(
                    "<debugPort> is 0, but in the mode listen it must be the port that the debugger listens on.");
        }
        return new DebugPlan(
                scope,
                listens,
                values.read("debugHost", text -> text.equals("*") ? text : hostName(text))
                        .orElse("127.0.0.1"),
                port,
                values.flag("debugSuspend", true),
                values.read(
                                "debugWait",
                                text -> text.equalsIgnoreCase("none") ? Duration.ofDays(36_500) : Durations.parse(text))
                        .orElse(null),
                values.read("debugExecutors", ExecutorChoice::parse).orElse(ExecutorChoice.DEFAULT));
    }
}
