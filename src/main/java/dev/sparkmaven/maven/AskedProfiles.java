package dev.sparkmaven.maven;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.settings.io.DefaultSettingsReader;

/** The profiles named with {@code -P}. Maven hands them over mixed with those that the settings activate. */
final class AskedProfiles {

    private AskedProfiles() {}

    static List<String> of(MavenSession session) throws IOException {
        Set<String> asked = new TreeSet<>(session.getRequest().getActiveProfiles());
        for (File file : Arrays.asList(
                session.getRequest().getUserSettingsFile(), session.getRequest().getGlobalSettingsFile())) {
            if (!asked.isEmpty() && file != null && file.isFile()) {
                asked.removeAll(new DefaultSettingsReader()
                        .read(file, Map.of(DefaultSettingsReader.IS_STRICT, false))
                        .getActiveProfiles());
            }
        }
        return List.copyOf(asked);
    }
}
