package dev.sparkmaven.companion.probe;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** A standalone master's REST server. */
final class RestPort implements MasterPort {

    private final URI address;

    RestPort(URI address) {
        this.address = address;
    }

    /** The legacy port closes a connection that speaks HTTP. */
    static boolean answersAt(URI address) {
        try {
            return new RestPort(address).call("GET", "status/none").has("serverSparkVersion");
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public URI address() {
        return address;
    }

    @Override
    public @Nullable Driver driver(String id) throws IOException {
        JsonNode reply = call("GET", "status/" + id);
        String message = reply.path("message").asText("");
        if (reply.path("success").asBoolean()) {
            return new Driver(
                    reply.path("driverState").asText(), reply.path("workerId").asText(""), message);
        }
        if (!message.isEmpty()) {
            throw new IOException(message);
        }
        return null;
    }

    @Override
    public void kill(String id) throws IOException {
        call("POST", "kill/" + id);
    }

    @Override
    public String webUi() throws LogsUnavailable {
        throw new LogsUnavailable(
                "a master's REST port does not tell where its web UI is. Set <masterUi>, such as http://"
                        + address.getHost() + ":8080");
    }

    private JsonNode call(String method, String path) throws IOException {
        return Http.json(method, "http://" + address.getAuthority() + "/v1/submissions/" + path);
    }
}
