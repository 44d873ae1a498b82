package dev.sparkmaven.host.ssh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sparkmaven.testing.Spawned;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SshTargetTest {

    private static final SshTarget.Login LOGIN = new SshTarget.Login("etl", "hunter2", null, null);

    @ParameterizedTest
    @CsvSource({
        "edge, etl@edge",
        "hadoop@edge.example.com:2222, hadoop@edge.example.com:2222",
        "ann@corp.example@edge, ann@corp.example@edge",
        "[::1]:22, etl@::1:22"
    })
    void readsAnAddressAndNeverShowsThePassword(String address, String shown) {
        assertThat(SshTarget.of(address, List.of(), LOGIN, false)).hasToString(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-oProxyCommand=x", "edge; id", "ssh://edge", "edge:port"})
    void refusesWhatIsNoAddress(String address) {
        assertThatThrownBy(() -> SshTarget.of(address, List.of(), LOGIN, false))
                .hasMessageContaining("[user@]host[:port]");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "etl@edge's password:, hunter2",
                "(etl@edge) Password:, hunter2",
                "Password:,",
                "etl@bastion's password:,",
                "etl@edge2's password:,",
                "Are you sure (yes/no)?,"
            })
    void thePasswordGoesOnlyToItsOwnHost(String prompt, String answer, @TempDir Path directory) throws IOException {
        Map<String, String> environment =
                AskPass.install(directory, SshTarget.of("edge", List.of(), LOGIN, false), "edge");

        try (Spawned asked = Spawned.start(List.of(environment.get("SSH_ASKPASS"), prompt), environment, directory)) {
            assertThat(asked.exitCode()).isEqualTo(answer == null ? 1 : 0);
            assertThat(asked.output().strip()).isEqualTo(Objects.toString(answer, ""));
        }
        assertThat(directory.resolve("askpass")).content().doesNotContain("hunter2");
    }
}
