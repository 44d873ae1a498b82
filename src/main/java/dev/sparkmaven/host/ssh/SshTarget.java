package dev.sparkmaven.host.ssh;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.sparkmaven.job.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A host and how to log in to it.
 *
 * @param destination {@code [user@]host}, or an alias of the user's SSH configuration
 * @param options OpenSSH options as {@code Name=value}; the first value of a name wins
 * @param interactive whether ssh may ask the user for what the settings lack
 */
public record SshTarget(
        String destination,
        List<String> options,
        @Nullable String password,
        @Nullable String passphrase,
        boolean interactive) {

    private static final Pattern ADDRESS =
            Pattern.compile("(\\w[\\w.@\\\\-]*@)?(?:(\\w[\\w.-]*)|\\[([0-9A-Fa-f:.]+)])(?::(\\d{1,5}))?");

    /** A {@code <server>} of {@code settings.xml}, decrypted. */
    public record Login(
            @Nullable String user,
            @Nullable String password,
            @Nullable String privateKey,
            @Nullable String passphrase) {
        public static final Login NONE = new Login(null, null, null, null);
    }

    public static SshTarget of(String address, List<String> userOptions, Login login, boolean interactive) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw new SetupException("<sshHost> is '" + address
                    + "'. Write [user@]host[:port], or an alias from your SSH configuration.");
        }
        List<String> options = new ArrayList<>();
        for (String option : userOptions) {
            if (!option.matches("[A-Za-z0-9]+[= ].+")) {
                throw new SetupException(
                        "<sshOptions> has '" + option + "'. Write Name=value, such as ProxyJump=bastion.");
            }
            options.add(option);
        }
        if (parts.group(4) != null) {
            options.add(0, "Port=" + parts.group(4));
        }
        if (login.privateKey() != null) {
            options.add("IdentityFile=\"" + login.privateKey().replace("%", "%%") + '"');
        }
        String user = parts.group(1) != null ? parts.group(1) : login.user() != null ? login.user() + "@" : "";
        return new SshTarget(
                user + requireNonNullElse(parts.group(2), parts.group(3)),
                options,
                login.password(),
                login.passphrase(),
                interactive);
    }

    /** The same login on another host. */
    public SshTarget at(String host) {
        return new SshTarget(
                destination.substring(0, destination.lastIndexOf('@') + 1) + host,
                options,
                password,
                passphrase,
                interactive);
    }

    public List<String> secrets() {
        return Stream.of(password, passphrase).filter(Objects::nonNull).toList();
    }

    /** Leaves the secrets out. */
    @Override
    public String toString() {
        return destination
                + options.stream()
                        .filter(option -> option.startsWith("Port="))
                        .limit(1)
                        .map(option -> ":" + option.substring(5))
                        .collect(joining());
    }
}
