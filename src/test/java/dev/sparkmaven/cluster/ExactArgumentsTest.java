package dev.sparkmaven.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sparkmaven.companion.Entry;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.testing.Spawned;
import dev.sparkmaven.testing.Words;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ExactArgumentsTest {

    @Provide
    Arbitrary<List<String>> words() {
        return Words.lists();
    }

    @Provide
    Arbitrary<String> word() {
        return Words.awkward();
    }

    @Property(seed = "6")
    void theEntryClassRestoresWhatNoClusterGetsToSee(@ForAll("words") List<String> arguments) {
        Job sent = ExactArguments.protect(
                new Job("a.Main", "a.jar", arguments, Settings.of(Map.of()), List.of(), Map.of()), true, false, false);

        assertThat(sent.arguments())
                .noneMatch(word -> word.isEmpty()
                        || word.contains("`")
                        || word.contains("}}")
                        || word.contains("{{")
                        || word.contains("<CPS>"));
        assertThat(
                        sent.mainClass().equals("a.Main")
                                ? sent.arguments()
                                : sent.arguments().stream()
                                        .skip(1)
                                        .map(Entry::restore)
                                        .toList())
                .isEqualTo(arguments);
    }

    @Property(seed = "7", tries = 60)
    void aVariableSurvivesYarnsLaunchScript(@ForAll("word") String value) {
        String quoted = Yarn.quoteForLaunchScript(value);

        assertThat(quoted).doesNotContain("{{", "}}", "<CPS>");
        assertThat(Spawned.run("sh", "-c", "export X=\"" + quoted + "\"; printf %s \"$X\""))
                .isEqualTo(value);
    }
}
