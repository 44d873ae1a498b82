package dev.sparkmaven.maven;

import java.util.HashMap;
import java.util.Map;

/**
 * What one source says: the command line, the active profiles, or the main build.
 *
 * @param parameters by the parameter's name
 * @param conf Spark settings by their key; one without an item takes a lower layer's away
 */
record Layer(Map<String, Given> parameters, Map<String, Given> conf, Map<String, Given> environment) {

    Layer() {
        this(new HashMap<>(), new HashMap<>(), new HashMap<>());
    }
}
