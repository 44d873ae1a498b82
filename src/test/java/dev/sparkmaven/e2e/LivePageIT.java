package dev.sparkmaven.e2e;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.Patience;
import dev.sparkmaven.testing.Sample;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The live page and the saved report, in Chromium. Screenshots go to {@code target/screenshots}. */
@Tag("clusters")
class LivePageIT {

    private static Playwright playwright;
    private static Browser browser;

    @RegisterExtension
    final Sample sample = new Sample();

    private final List<String> requests = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private Page page;

    @BeforeAll
    static void launch() {
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(Platform.onPath("chromium").orElseThrow()));
        PlaywrightAssertions.setDefaultAssertionTimeout(Patience.LIMIT.toMillis());
    }

    @AfterAll
    static void quit() {
        playwright.close();
    }

    private String open(Build build) {
        String address = build.await("Live page: (\\S+)").group(1);
        page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1280, 720));
        page.onRequest(request -> requests.add(request.url()));
        page.onPageError(errors::add);
        page.navigate(address);
        return address;
    }

    private void screenshots(String name) {
        for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            page.screenshot(new Page.ScreenshotOptions()
                    .setPath(Path.of(
                            "target/screenshots", name + "-" + scheme.name().toLowerCase(Locale.ROOT) + ".png")));
        }
    }

    @Test
    void showsAMillionLinesAsTextThenTheFailureAndLeavesAReport(@TempDir Path temporary) throws IOException {
        Path release = temporary.resolve("release");
        Build build =
                sample.submit("Print", "-Dspark.monitor", "-Dspark.master=local[2]", "-Dspark.args=1000000 " + release);
        String address = open(build);

        assertThat(page.locator("#stages")).containsText("3/4");
        assertThat(page.locator("#state")).hasText("Running");
        assertThat(page.locator("#spark-ui")).hasAttribute("href", Pattern.compile("http://.*:\\d+"));
        assertThat(page.locator("#rows")).containsText("order 1000000 was shipped");
        Assertions.assertThat(page.locator("#rows div").count()).isLessThan(60);
        assertThat(page.locator("#rows")).not().containsText("INFO TaskSetManager");
        page.click("[data-level=INFO]");
        assertThat(page.locator("#rows")).containsText("INFO TaskSetManager");

        page.evaluate("const log = document.getElementById('log'); log.scrollTop = (log.scrollHeight -"
                + " log.clientHeight) / 2");
        assertThat(page.locator("#rows")).containsText(Pattern.compile("order (499|500)\\d{3} "));
        page.fill("#search", "ORDER 777777 ");
        page.reload();
        assertThat(page.locator("#rows div")).hasText(new String[] {"order 777777 was shipped"});
        page.fill("#search", "onerror");
        assertThat(page.locator("#rows")).containsText("</script><b>bold</b>");
        assertThat(page.locator("#rows img, #rows b")).hasCount(0);
        page.fill("#search", "");

        Files.createFile(release);
        assertThat(page.locator("#summary")).containsText("For input string: \"<i>four</i>\"");
        build.fails();
        page.navigate(
                sample.directory().resolve("target/spark/report.html").toUri().toString());
        assertThat(page.locator("#state")).hasText("Failed");
        assertThat(page.locator("#summary")).containsText("Print.java:");
        assertThat(page.locator("#stop")).isHidden();
        Assertions.assertThat(errors).isEmpty();
        Assertions.assertThat(requests).allMatch(url -> url.startsWith(address) || url.startsWith("file:"));
        Assertions.assertThat(build.file("report.html") + build.file("job.log"))
                .doesNotContain(URI.create(address).getPath());
    }

    @Test
    void onlyThePrintedAddressWorksAndItsButtonStopsTheJob() throws IOException {
        Build build = sample.submit("Wait", "-Dspark.monitor");
        URI address = URI.create(open(build));
        assertThat(page.locator("#rows")).containsText("waiting after");

        Assertions.assertThat(status(address, "POST /stop", address.getAuthority()))
                .contains(" 403 ");
        Assertions.assertThat(status(address, "POST " + address.getPath() + "stop", "rebound.example"))
                .contains(" 403 ");
        Assertions.assertThat(status(address, "GET " + address.getPath() + "view?from=x", address.getAuthority()))
                .contains(" 400 ");
        try (Socket slowBrowser = new Socket(address.getHost(), address.getPort())) {
            slowBrowser.getOutputStream().write(("GET " + address.getPath()).getBytes(UTF_8));
            page.click("#stop");

            assertThat(page.locator("#state")).hasText("Killed");
            build.fails().endsAs("KILLED").says("stopped from the live page");
        }
    }

    private static String status(URI server, String request, String host) throws IOException {
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.getOutputStream().write((request + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }

    @Test
    void followsEachRunOfAWatch() throws IOException {
        Path source = sample.ownCopy("orders").directory().resolve("src/main/java/jobs/GroupBy.java");
        Sample.write(
                source,
                Files.readString(source)
                        .replace(
                                "spark.stop();",
                                "spark.range(0, 400, 1, 40).javaRDD().foreach(id -> Thread.sleep(id < 250 ? 1 :"
                                        + " 600_000));"));
        Build watch = sample.start(
                "watch", "GroupBy", "-Dspark.monitor", "-Dspark.name=orders", "-Dspark.master=local-cluster[2,1,1024]");
        open(watch);
        assertThat(page.locator("#stages")).containsText("25/40");
        assertThat(page.locator("#stages")).containsText("show at GroupBy.java:");
        assertThat(page.locator("#executors li")).hasCount(2);
        screenshots("running");

        Sample.write(source, Files.readString(source).replace("sum(\"id\")", "sum(\"amount\")"));

        assertThat(page.locator("#summary")).containsText("There is no column amount");
        assertThat(page.locator("#rows")).not().containsText("edit 0 done");
        screenshots("failed");
        watch.pressCtrlC();
    }
}
