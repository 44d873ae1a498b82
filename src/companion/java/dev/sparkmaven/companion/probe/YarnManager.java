package dev.sparkmaven.companion.probe;

import dev.sparkmaven.companion.Interfaces;
import dev.sparkmaven.companion.Wire;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.SparkHadoopUtil;
import org.jspecify.annotations.Nullable;

/** Asks the ResourceManager through Hadoop's own client, and the NodeManager for logs. */
final class YarnManager implements Manager {

    private static final Set<YarnApplicationState> ENDED =
            EnumSet.of(YarnApplicationState.FINISHED, YarnApplicationState.FAILED, YarnApplicationState.KILLED);
    private static final Pattern EXIT_CODE = Pattern.compile("exitCode: (-?\\d+)");

    private final YarnConfiguration configuration;
    private final YarnClient client = YarnClient.createYarnClient();
    private final YarnLogs logs;
    private @Nullable ApplicationReport report;
    private boolean uiTold;

    YarnManager(SparkConf conf) {
        configuration = new YarnConfiguration(SparkHadoopUtil.get().newConfiguration(conf));
        // Left alone, the client retries for a quarter of an hour.
        configuration.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_MAX_WAIT_MS, 6000);
        configuration.setLong(YarnConfiguration.RESOURCEMANAGER_CONNECT_RETRY_INTERVAL_MS, 1000);
        configuration.setInt("ipc.client.connect.max.retries", 0);
        configuration.setInt("ipc.client.connect.max.retries.on.timeouts", 0);
        configuration.setBoolean(YarnConfiguration.TIMELINE_SERVICE_ENABLED, false);
        client.init(configuration);
        client.start();
        logs = new YarnLogs(client, YarnConfiguration.useHttps(configuration) ? "https" : "http");
    }

    @Override
    public void reportRoute() throws IOException {
        List<String> keys = new ArrayList<>();
        for (String standIn : configuration.getTrimmedStrings(YarnConfiguration.RM_HA_IDS)) {
            keys.add(YarnConfiguration.RM_ADDRESS + "." + standIn);
            keys.add(YarnConfiguration.RM_HOSTNAME + "." + standIn);
        }
        keys.add(YarnConfiguration.RM_ADDRESS);
        IOException failure = new IOException("no ResourceManager is configured");
        for (String key : keys) {
            String address = configuration.getTrimmed(key);
            if (address != null) {
                URI server = URI.create("//" + address);
                try {
                    int port = server.getPort() < 0 ? YarnConfiguration.DEFAULT_RM_PORT : server.getPort();
                    Wire.send(Wire.Kind.ROUTE, Interfaces.towards(server.getHost(), port), "yarn");
                    return;
                } catch (IOException e) {
                    failure = e;
                }
            }
        }
        throw failure;
    }

    @Override
    public Status status(String id) throws IOException, YarnException {
        ApplicationReport found = find(id);
        report = found;
        if (found == null) {
            return Status.unknown(id, "the ResourceManager does not know it");
        }
        if (!uiTold && found.getYarnApplicationState() == YarnApplicationState.RUNNING) {
            uiTold = true;
            Wire.send(Wire.Kind.UI, found.getTrackingUrl());
        }
        return status(found);
    }

    private static Status status(ApplicationReport report) {
        String id = report.getApplicationId().toString();
        String diagnostics = String.valueOf(report.getDiagnostics()).trim();
        if (!ENDED.contains(report.getYarnApplicationState())) {
            return new Status(
                    id, Status.Verdict.RUNNING, report.getYarnApplicationState().name(), "", "");
        }
        // The state is FINISHED for a failed job too.
        FinalApplicationStatus end = report.getFinalApplicationStatus();
        boolean decided = end == FinalApplicationStatus.SUCCEEDED
                || end == FinalApplicationStatus.FAILED
                || end == FinalApplicationStatus.KILLED;
        Matcher exit = EXIT_CODE.matcher(diagnostics);
        return new Status(
                id,
                decided ? Status.Verdict.valueOf(end.name()) : Status.Verdict.UNKNOWN,
                end.name(),
                diagnostics,
                end == FinalApplicationStatus.SUCCEEDED ? "0" : exit.find() ? exit.group(1) : "");
    }

    private @Nullable ApplicationReport find(String id) throws IOException, YarnException {
        if (id.startsWith(Probe.TAG)) {
            Set<String> tags = Collections.singleton(id.substring(Probe.TAG.length()));
            List<ApplicationReport> tagged = client.getApplications(null, null, tags);
            return tagged.isEmpty() ? null : tagged.get(0);
        }
        try {
            return client.getApplicationReport(ApplicationId.fromString(id));
        } catch (ApplicationNotFoundException e) {
            return null;
        }
    }

    @Override
    public Status kill(String id) throws IOException, YarnException {
        ApplicationReport found = find(id);
        if (found == null) {
            return id.startsWith(Probe.TAG) ? Status.gone(id) : status(id);
        }
        if (!ENDED.contains(found.getYarnApplicationState())) {
            client.killApplication(found.getApplicationId());
        }
        return status(client.getApplicationReport(found.getApplicationId()));
    }

    @Override
    public void copyLogs(boolean last) throws IOException, YarnException {
        ApplicationAttemptId attempt = report == null ? null : report.getCurrentApplicationAttemptId();
        if (attempt != null) {
            logs.copy(attempt, last);
        }
    }
}
