package dev.sparkmaven.testing;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Text made of what quoting gets wrong. */
public final class Words {

    private Words() {}

    public static Arbitrary<String> awkward() {
        return Arbitraries.of(
                        "a", "Z", "0", " ", "\t", "\n", "'", "\"", "\\", "$", "`", "{", "}", "(", ")", "<CPS>", "*",
                        "~", "#", "=", ",", ";", "&", "%", "!", "-", "b64:")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    public static Arbitrary<List<String>> lists() {
        return awkward().list().ofMaxSize(6);
    }
}
