package dev.sparkmaven.job;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows which of a job's values are secret, and keeps them out of text. */
public final class Secrets {

    public static final String MASK = "*****";

    /** Spark's default for {@code spark.redaction.regex}, and the usual names that it misses. */
    private static final String SECRET_NAMES =
            "(?i)secret|password|passwd|passphrase|token(?!iz|s)|(access|api|account|private)[._-]?key|\\bpwd\\b";

    /** A shorter value could be any word or number of the job's output. */
    private static final int SHORTEST_MASKED_ANYWHERE = 6;

    /** Names that hold one of those words and mean something else, such as where Kubernetes mounts a secret. */
    private static final Pattern HARMLESS_NAMES =
            Pattern.compile("--no-.*|spark\\.kubernetes\\.\\w+\\.(secrets|secretKeyRef)\\..*");

    /** Digits after the colon are a port. */
    private static final Pattern URL_PASSWORD = Pattern.compile(
            "(?:://[^/\\s:@]*+:(?!\\d++[/,;?])|oracle:thin:[^/\\s@]++/)([^\\s@]++(?:@[^\\s@/]++){0,9})@");

    private static final Pattern ASSIGNMENT = Pattern.compile("(?<![\\w.-])([\\w.-]++)[\"']?\\s*+[=:]\\s*+");
    private static final Pattern ASSIGNED_VALUE = Pattern.compile("\"[^\"]*\"|'[^']*'|\\{[^}]*}|[^\\s;&\"']+");

    private final List<Pattern> secretNames;
    private final Set<String> values =
            new TreeSet<>(Comparator.comparing(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    private Secrets(List<Pattern> secretNames) {
        this.secretNames = secretNames;
    }

    /**
     * Finds the secrets of a job.
     *
     * @param named settings and variables
     * @param words arguments and options
     * @param known values that are secret whatever they look like
     */
    public static Secrets find(Map<String, String> named, List<String> words, List<String> known) {
        List<Pattern> names = new ArrayList<>(List.of(Pattern.compile(SECRET_NAMES)));
        String redaction = named.get("spark.redaction.regex");
        try {
            if (redaction != null) {
                names.add(Pattern.compile(redaction));
            }
        } catch (PatternSyntaxException e) {
            throw new SetupException("spark.redaction.regex is no regular expression: " + e.getDescription() + ".", e);
        }
        Secrets secrets = new Secrets(names);
        Stream.concat(
                        known.stream(),
                        Stream.concat(
                                named.entrySet().stream()
                                        .flatMap(entry -> secrets.in(entry.getKey(), entry.getValue()).stream()),
                                IntStream.range(0, words.size())
                                        .boxed()
                                        .flatMap(i -> secrets.inWord(words, i).stream())))
                .flatMap(String::lines)
                .filter(value -> value.strip().length() >= SHORTEST_MASKED_ANYWHERE)
                .forEach(secrets.values::add);
        return secrets;
    }

    /** Whether a setting must stay off every command line. */
    public boolean isSecret(String key, String value) {
        return !in(key, value).isEmpty();
    }

    /** For any text, the job's output included. */
    public String mask(String text) {
        String masked = text;
        for (String value : values) {
            if (masked.contains(value)) {
                // A number is not masked inside a longer one.
                masked = value.matches("\\d+")
                        ? masked.replaceAll("(?<!\\d)" + value + "(?!\\d)", MASK)
                        : masked.replace(value, MASK);
            }
        }
        return masked;
    }

    public Outcome mask(Outcome outcome) {
        return outcome.cause() == null ? outcome : outcome.withCause(mask(outcome.cause()));
    }

    /** For the words of a command, in which a secret of any length is known by its name. */
    public List<String> mask(List<String> words) {
        List<String> masked = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            for (String value : inWord(words, i)) {
                word = word.replaceAll("(^|(?<=[=:/{\"'\\s]))" + Pattern.quote(value) + "(?![A-Za-z0-9])", MASK);
            }
            masked.add(mask(word));
        }
        return masked;
    }

    private List<String> inWord(List<String> words, int index) {
        String word = words.get(index);
        String previous = index == 0 ? "" : words.get(index - 1);
        if (previous.matches("-[\\w.-]+") && isSecretName(previous) && !(word.startsWith("--") && word.contains("="))) {
            return in(previous, word);
        }
        String[] nameAndValue = word.split("=", 2);
        return nameAndValue.length == 2 && nameAndValue[0].matches("[\\w.-]+")
                ? in(nameAndValue[0], nameAndValue[1])
                : inText(word);
    }

    private List<String> in(String name, String value) {
        if (name.endsWith("JavaOptions")) {
            List<String> options = JvmOptions.split(value);
            return IntStream.range(0, options.size())
                    .boxed()
                    .flatMap(i -> inWord(options, i).stream())
                    .toList();
        }
        if (!isSecretName(name)) {
            return inText(value);
        }
        return value.isEmpty() || value.matches("(?i)true|false")
                ? List.of()
                : Stream.of(value, value.replaceAll("^([\"'])(.+)\\1$", "$2"))
                        .distinct()
                        .toList();
    }

    /** Secrets inside a longer value, such as a URL, a connection string or JSON. */
    private List<String> inText(String text) {
        List<String> found = new ArrayList<>();
        URL_PASSWORD.matcher(text).results().forEach(url -> found.add(url.group(1)));
        ASSIGNMENT
                .matcher(text)
                .results()
                .filter(name -> isSecretName(name.group(1)))
                .forEach(name -> {
                    Matcher value = ASSIGNED_VALUE.matcher(text).region(name.end(), text.length());
                    if (value.lookingAt()) {
                        String unquoted = value.group().replaceAll("^[\"'{]|[\"'}]$", "");
                        // A comma may be part of the value, or may end it.
                        Stream.of(unquoted, unquoted.replaceFirst("(?s),.*", ""))
                                .distinct()
                                .forEach(each -> found.addAll(in(name.group(1), each)));
                    }
                });
        return found;
    }

    private boolean isSecretName(String name) {
        return !HARMLESS_NAMES.matcher(name).matches()
                && secretNames.stream()
                        .anyMatch(pattern -> pattern.matcher(name).find());
    }
}
