package dev.sparkmaven.debug;

import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings that put a job's JVMs under the debugger and let them survive a pause. */
public final class DebugSettings {

    private static final Pattern AGENT = Pattern.compile("-agentlib:jdwp\\S*|-Xrunjdwp\\S*|-agentpath:\\S*libjdwp\\S*");

    /** The variables whose options a driver's JVM takes on the submitting host. */
    private static final List<String> OPTION_VARIABLES =
            List.of("SPARK_SUBMIT_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** A firewall that drops packets would otherwise leave a JVM dialling for minutes. */
    private static final int DIAL_TIMEOUT_MILLIS = 20_000;

    private DebugSettings() {}

    /** A JVM takes one JDWP agent only. */
    public static void requireNoAgent(Settings settings, Map<String, String> environment, DebugPlan plan) {
        for (String key : optionKeys(settings, plan)) {
            String origin = AGENT.matcher(settings.defaults().getOrDefault(key, ""))
                            .find()
                    ? "the installation's spark-defaults.conf"
                    : key.contains("driver") ? "<driverJavaOptions> or <conf>" : "<executorJavaOptions> or <conf>";
            requireNoAgent(String.join(" ", settings.javaOptions(key)), origin + " (" + key + ")");
        }
        if (plan.includesDriver(settings.master()) && !settings.inClusterMode()) {
            OPTION_VARIABLES.forEach(
                    name -> requireNoAgent(environment.getOrDefault(name, ""), "the variable " + name));
        }
    }

    private static void requireNoAgent(String options, String origin) {
        Matcher agent = AGENT.matcher(options);
        if (agent.find()) {
            throw new SetupException("A debug agent is already set in " + origin + ": " + agent.group()
                    + ". A JVM takes only one, and this goal adds its own."
                    + " Remove it, or run spark:submit to use yours.");
        }
    }

    /** Makes the JVMs dial {@code address}. None listens, so no port can clash and none is open on the cluster. */
    public static Settings withAgent(Settings settings, DebugPlan plan, String address, List<String> furtherOptions) {
        List<String> options = new ArrayList<>(List.of("-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,timeout="
                + DIAL_TIMEOUT_MILLIS + ",address=" + address));
        options.addAll(furtherOptions);
        Settings debugged = settings;
        for (String key : optionKeys(settings, plan)) {
            debugged = debugged.plusJavaOptions(key, options);
        }
        for (Map.Entry<String, String> timeout : raisedTimeouts(settings).entrySet()) {
            debugged = debugged.with(timeout.getKey(), timeout.getValue());
        }
        return debugged;
    }

    /** What would otherwise take a paused JVM for a dead one. The user's own values stay. */
    public static Map<String, String> raisedTimeouts(Settings settings) {
        Map<String, String> raised = new TreeMap<>(Map.of(
                "spark.network.timeout", "1d",
                "spark.executor.heartbeat.maxFailures", "1000000",
                "spark.sql.broadcastTimeout", "86400"));
        // These follow spark.network.timeout unless an installation sets them.
        Stream.of(
                        "spark.storage.blockManagerHeartbeatTimeoutMs",
                        "spark.storage.blockManagerSlaveTimeoutMs",
                        "spark.rpc.askTimeout",
                        "spark.rpc.lookupTimeout",
                        "spark.shuffle.io.connectionTimeout")
                .filter(key ->
                        settings.defaults().containsKey(key) && !settings.own().containsKey("spark.network.timeout"))
                .forEach(key -> raised.put(key, "1d"));
        if (settings.master().kind() == Master.Kind.LOCAL_CLUSTER) {
            // That master lives in the driver's JVM, and pauses with it.
            raised.put("spark.worker.timeout", "86400");
        }
        if (settings.master().kind() == Master.Kind.YARN) {
            raised.putAll(Map.of("spark.yarn.am.waitTime", "1d", "spark.yarn.maxAppAttempts", "1"));
        }
        raised.keySet().removeAll(settings.own().keySet());
        return raised;
    }

    private static List<String> optionKeys(Settings settings, DebugPlan plan) {
        List<String> keys = new ArrayList<>();
        if (plan.includesDriver(settings.master())) {
            keys.add(Keys.DRIVER_JAVA_OPTIONS);
        }
        if (plan.includesExecutors(settings.master())) {
            keys.add(Keys.EXECUTOR_JAVA_OPTIONS);
        }
        return keys;
    }
}
