package dev.sparkmaven.job;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The job as the user describes it, before the project and the Spark installation fill in the rest.
 *
 * @param resources the files, jars and archives by their Spark key, with absolute paths
 * @param driverJavaOptions added to the effective options once the installation's are known, as are the executors'
 */
public record JobRequest(
        @Nullable String mainClass,
        @Nullable String application,
        List<String> arguments,
        Map<String, String> conf,
        Map<String, List<Resource>> resources,
        List<String> driverJavaOptions,
        List<String> executorJavaOptions,
        List<String> submitOptions,
        Map<String, String> environment) {

    /**
     * The job's settings on an installation.
     *
     * @param followsInstallation whether the user chose the installation, which then may name the master
     */
    public Settings settings(Map<String, String> defaults, boolean followsInstallation) {
        Settings given = new Settings(conf, defaults);
        Master master = (followsInstallation ? given : Settings.of(conf)).master();
        Settings deciding = followsInstallation && master.isCluster() ? given : Settings.of(conf);
        if (deciding.inClusterMode() && !master.isCluster()) {
            throw new SetupException("<deployMode> is cluster, but the master " + master.url()
                    + " runs the driver where it is submitted. Set <master> to a cluster, or <deployMode> to client.");
        }
        Settings settings = given.with(Keys.MASTER, master.url())
                .with(Keys.DEPLOY_MODE, deciding.inClusterMode() ? "cluster" : "client");
        return addJavaOptions(
                addJavaOptions(settings, Keys.DRIVER_JAVA_OPTIONS, driverJavaOptions),
                Keys.EXECUTOR_JAVA_OPTIONS,
                executorJavaOptions);
    }

    private Settings addJavaOptions(Settings settings, String key, List<String> listed) {
        return settings.without(key)
                .plusJavaOptions(key, JvmOptions.split(conf.getOrDefault(key, "")))
                .plusJavaOptions(key, listed);
    }
}
