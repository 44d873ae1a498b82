package dev.sparkmaven.job;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.spark.util.Utils;
import org.junit.jupiter.api.Test;
import scala.collection.JavaConverters;

class QuotingTest {

    @Provide
    Arbitrary<List<String>> words() {
        return Words.lists();
    }

    @Property(seed = "1", tries = 60)
    void aRealShellReadsQuotedWordsBack(@ForAll("words") List<String> words) {
        assertThat(Spawned.run("sh", "-c", "printf '%s|' first " + ShellWords.join(words)))
                .isEqualTo("first|" + words.stream().map(word -> word + "|").collect(joining()));
    }

    @Property(seed = "2")
    void splittingUndoesShellQuoting(@ForAll("words") List<String> words) {
        assertThat(ShellWords.split(ShellWords.join(words))).isEqualTo(words);
    }

    @Property(seed = "3")
    void sparkReadsJvmOptionsBack(@ForAll("words") List<String> values) {
        List<String> options = values.stream().map(value -> "-Dx=" + value).toList();
        String joined = JvmOptions.join(options);

        assertThat(JavaConverters.seqAsJavaList(Utils.splitCommandString(joined)))
                .isEqualTo(options);
        assertThat(JvmOptions.split(joined)).isEqualTo(options);
    }

    @Property(seed = "4")
    void propertiesAreReadBack(@ForAll("words") List<String> values) {
        Map<String, String> settings = values.stream()
                .distinct()
                .collect(Collectors.toMap(value -> "spark." + value, value -> "<" + value + "\u00e9>"));

        assertThat(PropertiesText.parse(PropertiesText.format(settings))).isEqualTo(settings);
    }

    @Test
    void splitsAsAShellDoesWithoutExpanding() {
        assertThat(ShellWords.split(" a 'b c' \"d \\\"e\\\" \\n\" f\\ g '' $HOME"))
                .containsExactly("a", "b c", "d \"e\" \\n", "f g", "", "$HOME");
        assertThat(ShellWords.split("C:\\data\\in.csv \"\\\\share\\a b\" \\\"", true))
                .containsExactly("C:\\data\\in.csv", "\\\\share\\a b", "\"");
        assertThatThrownBy(() -> ShellWords.split("a 'b"))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("never closed");
    }
}
