package dev.sparkmaven.emr;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An EMR cluster, and where to put a job's files.
 *
 * @param cluster its id or name
 * @param staging null if the user has named none, which only goals that upload mind
 * @param logWait how long to wait for a failed step's logs
 * @param findsSshHost whether the SSH host is to be the cluster's primary node
 */
public record EmrTarget(String cluster, @Nullable S3Path staging, Duration logWait, boolean findsSshHost) {

    /** The SDK's artifacts, without their version. The last three sign in through SSO and roles. */
    public static final List<String> SDK_MODULES =
            List.of("emr", "s3", "url-connection-client", "sso", "ssooidc", "sts");
}
