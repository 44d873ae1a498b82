package dev.sparkmaven.ide;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;

/** Edits a list in JSON with comments by splicing text, so that every other character stays as the user wrote it. */
final class JsonList {

    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private JsonList() {}

    /**
     * Puts an entry into the top-level list, in the place of the one whose {@code nameField} is {@code name}, or else
     * last.
     */
    static String put(String text, String list, String nameField, String name, String entry) throws IOException {
        // A space for the byte-order mark keeps every offset.
        try (JsonParser parser =
                LENIENT.createParser(text.replace('\uFEFF', ' ').toCharArray())) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new SetupException("it holds no JSON object");
            }
            int afterLast = start(parser) + 1;
            boolean empty = true;
            for (; parser.nextToken() == JsonToken.FIELD_NAME; empty = false) {
                boolean wanted = parser.currentName().equals(list);
                if (parser.nextToken() != JsonToken.START_ARRAY && wanted) {
                    throw new SetupException("its \"" + list + "\" is no list");
                }
                if (wanted) {
                    return putInto(parser, text, nameField, name, entry.replace("\n", "\n    "));
                }
                afterLast = skip(parser);
            }
            return put(
                    splice(
                            text,
                            afterLast,
                            afterLast,
                            (empty ? "" : ",") + "\n  \"" + list + "\": []" + (empty ? "\n" : "")),
                    list,
                    nameField,
                    name,
                    entry);
        } catch (JsonProcessingException e) {
            throw new SetupException("line " + e.getLocation().getLineNr() + " is not valid JSON", e);
        }
    }

    private static String putInto(JsonParser parser, String text, String nameField, String name, String entry)
            throws IOException {
        int afterLast = start(parser) + 1;
        boolean empty = true;
        for (; parser.nextToken() != JsonToken.END_ARRAY; empty = false) {
            int start = start(parser);
            boolean ours = parser.currentToken() == JsonToken.START_OBJECT && hasName(parser, nameField, name);
            afterLast = skip(parser);
            if (ours) {
                return splice(text, start, afterLast, entry);
            }
        }
        return splice(
                text,
                afterLast,
                afterLast,
                (empty ? "" : ",") + "\n    " + entry + (text.charAt(afterLast) == ']' ? "\n  " : ""));
    }

    /** Reads an object to its end. */
    private static boolean hasName(JsonParser parser, String nameField, String name) throws IOException {
        boolean found = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            found |= parser.nextToken() == JsonToken.VALUE_STRING
                    && field.equals(nameField)
                    && parser.getText().equals(name);
            parser.skipChildren();
        }
        return found;
    }

    private static int start(JsonParser parser) {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    /** Returns the offset after the current value. */
    private static int skip(JsonParser parser) throws IOException {
        parser.skipChildren();
        parser.finishToken();
        return parser.currentToken() == JsonToken.VALUE_STRING
                ? (int) parser.currentLocation().getCharOffset()
                : start(parser) + parser.getText().length();
    }

    private static String splice(String text, int from, int to, String inserted) {
        return text.substring(0, from)
                + (text.contains("\r\n") ? inserted.replace("\n", "\r\n") : inserted)
                + text.substring(to);
    }
}
