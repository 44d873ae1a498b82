package dev.sparkmaven.maven;

import dev.sparkmaven.emr.EmrTarget;
import dev.sparkmaven.runtime.Bundled;
import dev.sparkmaven.runtime.Library;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** Adds the AWS SDK to the plugin's class path. As a dependency, its dozens of POMs would be read at every start. */
final class AwsSdk {

    private static final String GROUP = "software.amazon.awssdk:";

    private AwsSdk() {}

    static synchronized void load(PluginDescriptor plugin, Repositories repositories) throws IOException {
        if (plugin.getClassRealm().getResource("software/amazon/awssdk/services/emr/EmrClient.class") != null) {
            return;
        }
        String version = Bundled.text(AwsSdk.class, "aws-sdk.version").strip();
        List<String> coordinates = EmrTarget.SDK_MODULES.stream()
                .map(module -> GROUP + module + ":" + version)
                .toList();
        // Each service brings two large HTTP clients that the plugin does not use.
        for (Library library : repositories.resolve(
                coordinates,
                Stream.of("apache-client", "apache5-client", "netty-nio-client")
                        .map(client -> GROUP + client)
                        .toList())) {
            plugin.getClassRealm().addURL(library.file().toUri().toURL());
        }
    }
}
