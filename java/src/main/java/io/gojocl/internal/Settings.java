package io.gojocl.internal;

import java.util.Locale;

/** The user's settings. Each is a system property or an environment variable. */
public final class Settings {
    private Settings() {
    }

    /** For "native.dir", returns the property gojocl.native.dir, else GOJOCL_NATIVE_DIR. Unset or empty is null. */
    public static String get(String name) {
        String property = "gojocl." + name;
        String value = System.getProperty(property);
        if (value == null) {
            value = System.getenv(property.replace('.', '_').toUpperCase(Locale.ROOT));
        }
        return value == null || value.isEmpty() ? null : value;
    }
}
