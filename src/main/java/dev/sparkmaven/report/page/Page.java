package dev.sparkmaven.report.page;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.runtime.Bundled;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The page as one HTML file that loads nothing. */
final class Page {

    /** Escapes {@code <}, so that no text of the job's can end the element that holds it. */
    static final Gson JSON = new Gson();

    private static final int SAVED_LINES = 5000;

    private Page() {}

    /** What the page still shows once the build has gone: the final state and the end of the log. */
    record Saved(RunState.Snapshot state, LogView.Window log) {

        static Saved of(RunState.Snapshot state, Path logFile) throws IOException {
            return new Saved(
                    state,
                    new LogView(logFile, new LogView.Filter(Set.of(LineLevel.values()), "")).window(-1, SAVED_LINES));
        }
    }

    /** @param saved null for the live page */
    static String render(@Nullable Saved saved) throws IOException {
        String nonce = Digests.random();
        // For a CI server that lets no script run.
        String summary = saved == null
                ? ""
                : saved.state().name() + ": " + saved.state().state() + "\n"
                        + requireNonNullElse(saved.state().cause(), "");
        Map<String, String> parts = Map.of(
                "nonce",
                nonce,
                "style",
                Bundled.text(Page.class, "page.css"),
                "script",
                Bundled.text(Page.class, "log.js") + Bundled.text(Page.class, "page.js"),
                "saved",
                JSON.toJson(saved),
                "summary",
                summary.replace("&", "&amp;").replace("<", "&lt;"));
        return Bundled.template(Page.class, "page.html", parts);
    }
}
