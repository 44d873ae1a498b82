package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Reads the text of configuration elements. Maven would turn an unresolved {@code ${…}} into a default in silence. */
record Elements(MavenSession session, MojoExecution execution) {

    private static final Pattern EXPRESSION = Pattern.compile("\\$?\\$\\{([^{}]*)}");

    /** Spark fills these in by itself. */
    private static final Pattern SPARKS_OWN = Pattern.compile("(env:|system:|spark\\.).+");

    private static final int DEEPEST_REFERENCE = 20;

    Given text(String written, String origin) {
        return new Given(() -> List.of(resolve(written, origin, false, 0)), true, origin);
    }

    /** A parameter's element, or nothing if it is empty and so leaves the default. */
    Optional<Given> parameter(Xpp3Dom element, String origin) {
        if (element.getChildCount() == 0) {
            boolean clearsList =
                    Names.isList(element.getName()) && "override".equals(element.getAttribute("combine.self"));
            return valueOf(element).isEmpty() && !clearsList
                    ? Optional.empty()
                    : Optional.of(text(valueOf(element), origin));
        }
        if (!Names.isList(element.getName())) {
            throw new SetupException(origin + " holds elements, but takes one value.");
        }
        return Optional.of(new Given(
                () -> Stream.of(element.getChildren())
                        .map(item -> resolve(valueOf(item), origin, false, 0))
                        .toList(),
                false,
                origin));
    }

    /** The entries of {@code conf} or {@code environment}, by name. */
    Map<String, Given> entries(Xpp3Dom map, String place) {
        if (!valueOf(map).isBlank()) {
            throw new SetupException("<" + map.getName() + ">" + place
                    + " holds text. Write one element for each entry, with the name as the element and"
                    + " the value as its text.");
        }
        Map<String, Given> entries = new HashMap<>();
        for (Xpp3Dom entry : map.getChildren()) {
            String origin = "<" + entry.getName() + "> of <" + map.getName() + ">" + place;
            if (entry.getChildCount() > 0) {
                throw new SetupException(
                        origin + " holds elements. Write the name as the element and the value as its text."
                                + " A name that XML does not allow goes into <propertiesFile>.");
            }
            entries.put(
                    entry.getName(),
                    map.getName().equals("conf")
                            ? new Given(() -> setting(entry, origin), true, origin)
                            : text(valueOf(entry), origin));
        }
        return entries;
    }

    private List<String> setting(Xpp3Dom entry, String origin) {
        // Spark does not trim the items of every list that may be wrapped after a comma.
        String value = Given.unwrap(resolve(valueOf(entry), origin, true, 0).replaceAll(",[ \\t]*+\\R\\s*", ","));
        return value.isEmpty() ? List.of() : List.of(value);
    }

    private static String valueOf(Xpp3Dom element) {
        return requireNonNullElse(element.getValue(), "");
    }

    /**
     * Fills in what a profile's own text refers to, and what Maven leaves until a goal runs. {@code $${x}} stands for
     * {@code ${x}}.
     */
    private String resolve(String text, String origin, boolean isConf, int depth) {
        return EXPRESSION
                .matcher(text)
                .replaceAll(expression -> Matcher.quoteReplacement(evaluate(expression, origin, isConf, depth)));
    }

    private String evaluate(MatchResult expression, String origin, boolean isConf, int depth) {
        if (expression.group().startsWith("$$")) {
            return expression.group().substring(1);
        }
        Optional<String> value = depth < DEEPEST_REFERENCE ? lookUp(expression.group(1)) : Optional.empty();
        if (value.isPresent()) {
            return resolve(value.get(), origin, isConf, depth + 1);
        }
        if (isConf && SPARKS_OWN.matcher(expression.group(1)).matches()) {
            return expression.group();
        }
        String fix = expression.group(1).startsWith("env.")
                ? "Set that environment variable"
                : "Define that property, or pass -D" + expression.group(1) + "=...";
        throw new SetupException(origin + " has " + expression.group() + ", which has no value. " + fix
                + ". For the text itself, write $" + expression.group() + ".");
    }

    /** Properties come first and as they are, since Maven's evaluator would halve each {@code $$} in a password. */
    private Optional<String> lookUp(String name) {
        return Stream.of(
                        session.getUserProperties(),
                        session.getCurrentProject().getProperties(),
                        session.getSystemProperties())
                .flatMap(properties -> Stream.ofNullable(properties.getProperty(name)))
                .findFirst()
                .or(() -> {
                    try {
                        return Optional.ofNullable(new PluginParameterExpressionEvaluator(session, execution)
                                        .evaluate("${" + name + "}"))
                                .map(Object::toString);
                    } catch (ExpressionEvaluationException noSuchThing) {
                        return Optional.empty();
                    }
                });
    }
}
