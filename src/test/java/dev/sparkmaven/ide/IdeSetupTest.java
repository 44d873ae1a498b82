package dev.sparkmaven.ide;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.sparkmaven.debug.DebugPlan;
import dev.sparkmaven.debug.ExecutorChoice;
import dev.sparkmaven.runtime.Storage;
import dev.sparkmaven.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdeSetupTest {

    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    @TempDir
    Path root;

    private List<Path> write(int port, boolean listens) throws IOException {
        DebugPlan plan =
                new DebugPlan(DebugPlan.Scope.ALL, listens, "127.0.0.1", port, true, null, ExecutorChoice.DEFAULT);
        return new IdeSetup("Spark a<\"&b", "app", List.of("spark:debug", "-Pa<\"&b"), plan).writeUnder(root);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"version\": \"0.2.0\" /* mine */}",
                "{\"a\": 12, // mine\n}",
                "\uFEFF// mine\r\n{\r\n  \"configurations\": [ // mine ]\r\n  ]\r\n}",
                "{\"configurations\": [{\"name\": \"mine ]\", \"args\": [{\"name\": \"x\"}]}, /* mine */ ],"
                        + " \"compounds\": []}",
                "{\"configurations\": [{\"name\": \"mine\"} // mine\n]}"
            })
    void theUsersTextStaysAndASecondRunChangesOnlyWhatDiffers(String users) throws IOException {
        Path launch = Sample.write(root.resolve(".vscode/launch.json"), users);

        write(5005, false);
        String first = Files.readString(launch);
        write(5005, false);
        assertThat(launch).content(UTF_8).isEqualTo(first).containsSubsequence(users.split(""));
        write(6006, false);

        assertThat(launch).content(UTF_8).isEqualTo(first.replace("5005", "6006"));
        assertThat(JSON.readTree(launch.toFile()).path("configurations").findValues("port"))
                .singleElement()
                .hasToString("6006");
    }

    @Test
    void aBrokenFileIsNamedAndNothingIsWritten() throws IOException {
        Path tasks = Sample.write(root.resolve(".vscode/tasks.json"), "{\n\"tasks\": [}");

        assertThatThrownBy(() -> write(5005, false)).hasMessageContainingAll("tasks.json", "line 2");
        assertThat(Storage.children(root)).containsExactly(tasks.getParent());
        assertThat(Storage.children(tasks.getParent())).containsExactly(tasks);
    }

    @Test
    void theXmlFilesAreWellFormedAndMatchTheMode() throws Exception {
        for (Path file : write(7007, true)) {
            if (!file.toString().endsWith(".json")) {
                assertThat(DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(file.toFile())
                                .getDocumentElement()
                                .getTagName())
                        .isIn("component", "launchConfiguration");
            }
        }

        assertThat(root.resolve(".run/Spark-a-b-debugger.run.xml"))
                .content()
                .contains("\"SERVER_MODE\" value=\"true\"", "7007");
        assertThat(root.resolve("Spark-a-b.launch")).content().contains("socketListenConnector", "7007");
        assertThat(root.resolve(".vscode/tasks.json")).content().contains("-Dspark.debugMode=attach");
    }
}
