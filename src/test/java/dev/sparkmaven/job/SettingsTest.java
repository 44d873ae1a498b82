package dev.sparkmaven.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.master          | YARN                | yarn
            spark.master          | Local[ 4, 2 ]       | local[4,2]
            spark.master          | SPARK://Host:1,b:2  | spark://Host:1,b:2
            spark.driver.memory   | 4G                  | 4g
            spark.executor.memory | 1536 MB             | 1536m
            spark.executor.cores  | 04                  | 4
            """)
    void tidiesValues(String key, String given, String tidy) {
        assertThat(SettingValues.normalize(key, given)).isEqualTo(tidy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spark.master                  | local[0]     | is no master
            spark.master                  | spark://host | is no master
            spark.master                  | yarn-cluster | is no master
            spark.driver.memory           | 4            | is no memory size
            spark.driver.memory           | 100m         | less memory than Spark starts with
            spark.executor.instances      | -1           | whole number
            spark.driver.extraJavaOptions | -Xmx2g       | <driverMemory>
            """)
    void refusesValues(String key, String given, String message) {
        assertThatThrownBy(() -> SettingValues.normalize(key, given))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theExecutorCountTakesEffectOnStandaloneAndUnderDynamicAllocation() {
        Map<String, String> own = Map.of(Keys.MASTER, "spark://a:1", Keys.EXECUTORS, "3");

        assertThat(ExecutorCount.apply(new Settings(own, Map.of(Keys.EXECUTOR_CORES, "2")))
                        .own())
                .containsEntry("spark.cores.max", "6");
        assertThat(ExecutorCount.apply(new Settings(own, Map.of("spark.dynamicAllocation.enabled", "true")))
                        .own())
                .containsEntry("spark.dynamicAllocation.minExecutors", "3")
                .containsEntry("spark.dynamicAllocation.maxExecutors", "3");
    }

    @Test
    void submitOptionsCanNeitherReplaceOursNorSwallowTheJar() {
        assertThat(SubmitOptions.parse(List.of("--proxy-user etl", "--keytab", "a b", "--supervise", "--principal=x")))
                .containsExactly("--proxy-user", "etl", "--keytab", "a b", "--supervise", "--principal", "x");
        assertThatThrownBy(() -> SubmitOptions.parse(List.of("--jars", "a.jar")))
                .hasMessageContaining("Use <jars>");
        assertThatThrownBy(() -> SubmitOptions.parse(List.of("--keytab"))).hasMessageContaining("Add its value");
        assertThatThrownBy(() -> SubmitOptions.parse(List.of("--help"))).hasMessageContaining("runs no job");
    }

    @Test
    void aWindowsPathIsNoUri() {
        assertThat(Resource.parse("C:\\my #1\\rates.csv#today"))
                .isEqualTo(new Resource("C:\\my #1\\rates.csv", "today"))
                .matches(Resource::isLocal);
        assertThat(Resource.parse("C:\\my #1\\rates.csv").name()).isEqualTo("rates.csv");
        assertThat(Resource.parse("hdfs:///rates.csv").isLocal()).isFalse();
    }

    @Property(seed = "5", tries = 200)
    void durationsAreReadBack(@ForAll("seconds") long seconds) {
        assertThat(Durations.parse(Durations.format(Duration.ofSeconds(seconds))))
                .hasSeconds(seconds);
    }

    @Provide
    Arbitrary<Long> seconds() {
        return Arbitraries.longs().between(1, 1_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"90", "0s", "1.5h", "soon", "-1s"})
    void aDurationNeedsAUnitAndALength(String text) {
        assertThatThrownBy(() -> Durations.parse(text)).isInstanceOf(SetupException.class);
    }
}
