package dev.sparkmaven.run;

import dev.sparkmaven.emr.EmrTarget;
import dev.sparkmaven.host.ssh.SshTarget;
import org.jspecify.annotations.Nullable;

/**
 * Where spark-submit runs, and with what.
 *
 * @param home a Spark installation on that host, or {@link #PROJECT_HOME}
 * @param javaHome a JDK on that host
 */
public record Target(
        @Nullable String home,
        @Nullable String javaHome,
        @Nullable SshTarget ssh,
        @Nullable EmrTarget emr,
        @Nullable String masterUi,
        @Nullable String callbackHost) {

    public static final String PROJECT_HOME = "project";

    public boolean isRemote() {
        return ssh != null || emr != null;
    }

    /** Whether the user chose an installation, whose defaults may then name a cluster. */
    boolean namesInstallation() {
        return isRemote() || (home != null && !home.equals(PROJECT_HOME));
    }
}
