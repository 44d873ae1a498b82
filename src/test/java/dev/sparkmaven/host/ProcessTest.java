package dev.sparkmaven.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.companion.Wire;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProcessTest {

    @Provide
    Arbitrary<String> word() {
        return Words.awkward();
    }

    @Test
    void wordsArriveExactlyAndTheExitCodeIsKept(@TempDir Path directory) throws Exception {
        Transcript ran = new LocalHost(directory)
                .run(Command.of(
                        "sh", "-c", "printf '[%s]\\n' \"$@\"; printf unfinished >&2; exit 3", "sh", " a ", "", "'\""));

        assertThat(ran.output()).containsExactly("[ a ]", "[]", "['\"]");
        assertThat(ran.errors()).isEqualTo("unfinished");
        assertThat(ran.exitCode()).isEqualTo(3);
    }

    @Test
    void closingEndsAGrandchildThatIgnoresSigterm(@TempDir Path directory) throws Exception {
        CompletableFuture<String> pid = new CompletableFuture<>();
        Running running = new LocalHost(directory)
                .start(
                        Command.of("sh", "-c", "sh -c 'trap \"\" TERM; echo $$; exec sleep 600' & wait"),
                        (error, line) -> pid.complete(line));
        ProcessHandle grandchild = ProcessHandle.of(Long.parseLong(pid.get())).orElseThrow();

        running.close();

        assertThat(running.exit()).isDone();
        Spawned.until("the grandchild's end", () -> !Spawned.runs(grandchild));
    }

    @Test
    void aSignalIsFoundAfterAnUnfinishedLineAndLookAlikesStayText() {
        List<Object> seen = new ArrayList<>();
        Lines lines = Signal.sorting(seen::add, (error, text) -> seen.add(text));

        lines.line(true, "50%" + Wire.MARKER + "NOTE " + Wire.encode("a b"));
        lines.line(true, Wire.MARKER + "is mentioned");
        lines.line(false, Wire.MARKER + "WARM");

        assertThat(seen)
                .containsExactly(
                        "50%",
                        new Signal(Wire.Kind.NOTE, List.of("a b")), Wire.MARKER + "is mentioned", Wire.MARKER + "WARM");
    }

    @Property(seed = "8")
    void aWindowsProgramReadsAQuotedWordBack(@ForAll("word") String word) {
        assertThat(readAsWindowsDoes(Platform.quoteForWindows(word))).isEqualTo(word);
    }

    @Test
    void windowsWordsAreQuotedOnlyWhereNeeded() {
        assertThat(Platform.quoteForWindows("C:\\spark\\jars")).isEqualTo("C:\\spark\\jars");
        assertThat(Platform.quoteForWindows("C:\\Program Files\\")).isEqualTo("\"C:\\Program Files\\\\\"");
        assertThat(Platform.quoteForWindows("a&b %X% \"q\"")).isEqualTo("\"a&b %X% \\\"q\\\"\"");
    }

    /** The rules of CommandLineToArgvW for one word: backslashes are halved only before a quote. */
    private static String readAsWindowsDoes(String text) {
        assertThat(text.replaceAll("(?s)^\".*\"$", "quoted")).isNotEmpty().doesNotContainAnyWhitespaces();
        return Pattern.compile("(\\\\*)\"")
                .matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement("\\".repeat(found.group(1).length() / 2)
                                + (found.group(1).length() % 2 == 1 ? "\"" : "")));
    }
}
