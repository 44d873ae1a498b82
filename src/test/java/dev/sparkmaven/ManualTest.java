package dev.sparkmaven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual's examples equal to files that the other tests run. */
class ManualTest {

    private static List<Path> filesUnder(String folder, String ending) throws IOException {
        try (Stream<Path> tree = Files.walk(Path.of(folder))) {
            return tree.filter(path -> path.toString().endsWith(ending)).toList();
        }
    }

    static List<Path> pages() throws IOException {
        return Stream.concat(Stream.of(Path.of("README.md")), filesUnder("site/markdown", ".md").stream())
                .toList();
    }

    @Test
    void everyXmlExampleIsPartOfATestedFile() throws IOException {
        StringBuilder tested = new StringBuilder();
        for (Path file : Stream.concat(
                        filesUnder("examples", ".xml").stream(), filesUnder("src/it", "pom.xml").stream())
                .toList()) {
            tested.append(Files.readString(file)
                    .replace("@project.version@", "0.1.0-SNAPSHOT")
                    .replaceAll("\\s", ""));
        }
        List<String> examples = new ArrayList<>();
        for (Path page : pages()) {
            Pattern.compile("(?s)```xml\n(.*?)```")
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(block -> examples.add(block.group(1)));
        }

        assertThat(examples)
                .hasSizeGreaterThan(8)
                .allMatch(example -> tested.indexOf(example.replaceAll("\\s", "")) >= 0);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksToPagesAndPicturesLeadSomewhere(Path page) throws IOException {
        List<Path> targets = Pattern.compile("]\\((?!https?:)([^)#]+)")
                .matcher(Files.readString(page))
                .results()
                .map(link -> link.group(1))
                .filter(link -> !link.equals("plugin-info.html"))
                .map(page::resolveSibling)
                .toList();

        assertThat(targets).allMatch(Files::exists);
    }
}
