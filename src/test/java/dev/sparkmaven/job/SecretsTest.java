package dev.sparkmaven.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {

    private static Secrets of(Map<String, String> settings, String... words) {
        return Secrets.find(settings, List.of(words), List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --db.password=x                          | --db.password=*****
            --db.password x                          | --db.password *****
            '--db.password="a b"'                    | --db.password=*****
            jdbc:sqlserver://db;user=u;password=x;a=b | jdbc:sqlserver://db;user=u;password=*****;a=b
            postgres://app:p@ss@db/x                 | postgres://app:*****@db/x
            jdbc:oracle:thin:scott/tiger@db          | jdbc:oracle:thin:scott/*****@db
            '{"user":"u","apiKey":"k"}'              | {"user":"u","apiKey":"*****"}
            'spark.driver.extraJavaOptions=-Da=b "-Dx.secret=c d"' | spark.driver.extraJavaOptions=-Da=b "-Dx.secret=*****"
            --tokenizer whitespace --use.token=true  | --tokenizer whitespace --use.token=true
            http://host:8080/a@b                     | http://host:8080/a@b
            s3a://KEY:se/cret@bucket/a@b             | s3a://KEY:*****@bucket/a@b
            jdbc:x://db?password=ab,cd&a=b           | jdbc:x://db?password=*****&a=b
            jdbc:x://db;password={ab;cd};a=b         | jdbc:x://db;password={*****};a=b
            --password --abc                         | --password *****
            --max-tokens 100000 --no-token in.csv    | --max-tokens 100000 --no-token in.csv
            """)
    void masksACommand(String command, String masked) {
        List<String> words = ShellWords.split(command);

        assertThat(String.join(" ", of(Map.of(), words.toArray(String[]::new)).mask(words)))
                .isEqualTo(masked);
    }

    @Test
    void masksLongValuesAnywhereButLeavesShortAndBooleanOnes() {
        Secrets secrets = of(Map.of("spark.a.password", "hunter2", "spark.b.password", "42", "spark.c.token", "false"));

        assertThat(secrets.mask("hunter2 42 false")).isEqualTo("***** 42 false");
        assertThat(of(Map.of("spark.password", "123456")).mask("123456 91234567"))
                .isEqualTo("***** 91234567");
        assertThat(secrets.isSecret("spark.b.password", "42")).isTrue();
        assertThat(secrets.isSecret("spark.c.token", "false")).isFalse();
    }

    @Test
    void theJobsOwnRedactionPatternCounts() {
        assertThat(of(Map.of("spark.redaction.regex", "(?i)licence", "spark.licence", "ABC-123-XYZ"))
                        .mask("key ABC-123-XYZ"))
                .isEqualTo("key *****");
    }

    @Test
    void eachLineOfAKeyIsMasked() {
        assertThat(of(Map.of("spark.private.key", "first-line\nsecond-line")).mask("second-line"))
                .isEqualTo("*****");
    }
}
