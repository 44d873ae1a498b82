package dev.sparkmaven.maven;

import org.apache.maven.execution.MavenSession;

/** Which Maven runs the build. */
final class MavenVersion {

    private MavenVersion() {}

    static boolean isAtLeast4(MavenSession session) {
        return !session.getSystemProperties().getProperty("maven.version", "3").startsWith("3");
    }

    static boolean isDaemon(MavenSession session) {
        return session.getSystemProperties().containsKey("mvnd.home");
    }
}
