package dev.sparkmaven.host.ssh;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Answers ssh's prompts from the environment of the ssh process, so that no secret is in a file or a command line. */
final class AskPass {

    /** A prompt that does not name the host may be a jump host's, which must not get this host's password. */
    private static final String SCRIPT = """
            #!/bin/sh
            case $1 in
              *assphrase*) answer=$SPARK_MAVEN_PASSPHRASE ;;
              *"@$SPARK_MAVEN_HOST"[\\)\\']*assword*) answer=$SPARK_MAVEN_PASSWORD ;;
              *) answer= ;;
            esac
            [ -n "$answer" ] && printf '%s\\n' "$answer"
            """;

    private AskPass() {}

    /**
     * The variables for ssh. They also reach a jump host's ssh, as options do not, and so keep it from prompting.
     *
     * @param hostName the host as ssh names it in prompts
     */
    static Map<String, String> install(Path directory, SshTarget target, String hostName) throws IOException {
        Path script = Files.writeString(directory.resolve("askpass"), SCRIPT);
        script.toFile().setExecutable(true);
        return Map.of(
                "SSH_ASKPASS", script.toString(),
                "SSH_ASKPASS_REQUIRE", "force",
                "SPARK_MAVEN_HOST", hostName,
                "SPARK_MAVEN_PASSWORD", requireNonNullElse(target.password(), ""),
                "SPARK_MAVEN_PASSPHRASE", requireNonNullElse(target.passphrase(), ""));
    }
}
