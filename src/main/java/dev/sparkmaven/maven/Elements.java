package dev.sparkmaven.maven;

import static java.util.Objects.requireNonNullElse;

import dev.sparkmaven.job.SetupException;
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
final class Elements {

    private static final Pattern EXPRESSION = Pattern.compile("\\$?\\$\\{([^{}]*)}");

    /** Spark fills these in by itself. */
    private static final Pattern SPARKS_OWN = Pattern.compile("(env:|system:|spark\\.).+");

    private final PluginParameterExpressionEvaluator evaluator;

    Elements(MavenSession session, MojoExecution execution) {
        this.evaluator = new PluginParameterExpressionEvaluator(session, execution);
    }

    /** A parameter's element, or nothing if it is empty and so leaves the default. */
    Optional<Given> parameter(Xpp3Dom element, String origin) {
        if (element.getChildCount() == 0) {
            String text = text(element, origin, false);
            boolean clearsList =
                    Names.isList(element.getName()) && "override".equals(element.getAttribute("combine.self"));
            return text.isEmpty() && !clearsList ? Optional.empty() : Optional.of(Given.text(text, origin));
        }
        if (!Names.isList(element.getName())) {
            throw new SetupException(origin + " holds elements, but takes one value.");
        }
        return Optional.of(new Given(
                Stream.of(element.getChildren())
                        .map(item -> text(item, origin, false))
                        .toList(),
                false,
                origin));
    }

    void requireEntries(Xpp3Dom map) {
        if (map.getValue() != null && !map.getValue().isBlank()) {
            throw new SetupException(
                    "<" + map.getName()
                            + "> holds text. Write one element for each entry, with the name as the element and the value as its text.");
        }
    }

    /** An entry of {@code conf} or {@code environment}. */
    Given entry(Xpp3Dom entry, String origin, boolean isConf) {
        if (entry.getChildCount() > 0) {
            throw new SetupException(
                    origin
                            + " holds elements. Write the name as the element and the value as its text. A name that XML does not allow goes into <propertiesFile>.");
        }
        String text = text(entry, origin, isConf);
        // Spark does not trim the items of every list that may be wrapped after a comma.
        return Given.text(isConf ? Given.unwrap(text.replaceAll(",[ \\t]*\\R\\s*", ",")) : text, origin);
    }

    private String text(Xpp3Dom element, String origin, boolean isConf) {
        return resolve(requireNonNullElse(element.getValue(), ""), origin, isConf);
    }

    /** Fills in what Maven leaves until a goal runs, such as {@code ${settings.localRepository}}. {@code $${x}} stands for {@code ${x}}. */
    String resolve(String text, String origin, boolean isConf) {
        return EXPRESSION
                .matcher(text)
                .replaceAll(expression -> Matcher.quoteReplacement(valueOf(expression, origin, isConf)));
    }

    private String valueOf(MatchResult expression, String origin, boolean isConf) {
        if (expression.group().startsWith("$$")) {
            return expression.group().substring(1);
        }
        Object value;
        try {
            value = evaluator.evaluate(expression.group());
        } catch (ExpressionEvaluationException e) {
            value = null;
        }
        if (value != null) {
            return value.toString();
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
}
