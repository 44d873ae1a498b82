package dev.sparkmaven.emr;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.emr.EmrClient;
import software.amazon.awssdk.services.s3.S3Client;

/**
 * The clients, with the SDK's own chains for credentials, profile, region and endpoint.
 *
 * @param emrOnce for the call that must not be repeated blindly
 */
record Aws(EmrClient emr, EmrClient emrOnce, S3Client s3) implements AutoCloseable {

    private static final Duration CALL_LIMIT = Duration.ofSeconds(30);

    static Aws connect() throws IOException {
        return call(
                "Setting up the AWS clients",
                () -> new Aws(
                        EmrClient.builder()
                                .httpClientBuilder(UrlConnectionHttpClient.builder())
                                .overrideConfiguration(settings -> settings.apiCallTimeout(CALL_LIMIT))
                                .build(),
                        EmrClient.builder()
                                .httpClientBuilder(UrlConnectionHttpClient.builder())
                                .overrideConfiguration(settings -> settings.apiCallTimeout(CALL_LIMIT)
                                        .retryStrategy(AwsRetryStrategy.doNotRetry()))
                                .build(),
                        S3Client.builder()
                                .httpClientBuilder(UrlConnectionHttpClient.builder())
                                .crossRegionAccessEnabled(true)
                                .build()));
    }

    /** Makes a call, and keeps the SDK's exception types inside this package. */
    static <T> T call(String purpose, Supplier<T> call) throws IOException {
        try {
            return call.get();
        } catch (SdkException e) {
            throw new IOException(purpose + " failed: " + e.getMessage(), e);
        }
    }

    /** Whether AWS has understood a request and said no, so that asking again is of no use. */
    static boolean isRefusal(@Nullable Throwable failure) {
        return failure instanceof SdkServiceException answer && answer.statusCode() < 500 && !isThrottling(failure);
    }

    static boolean isThrottling(@Nullable Throwable failure) {
        return failure instanceof SdkServiceException answer && answer.isThrottlingException();
    }

    @Override
    public void close() {
        emr.close();
        emrOnce.close();
        s3.close();
    }
}
