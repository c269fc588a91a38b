package io.gojocl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** What an attempt to load OpenCL tried. Its text is the message of the {@link UnsatisfiedLinkError} of a failure. */
public final class LoadReport {
    private static final int FIELDS_PER_CANDIDATE = 5;

    private final boolean loaded;
    private final String text;
    private final List<Candidate> candidates = new ArrayList<>();

    LoadReport(String[] fields) {
        loaded = Boolean.parseBoolean(fields[0]);
        text = fields[1];
        for (int i = 2; i < fields.length; i += FIELDS_PER_CANDIDATE) {
            candidates.add(new Candidate(fields, i));
        }
    }

    /**
     * Tells success from failure.
     *
     * @return whether OpenCL can be used
     */
    public boolean isLoaded() {
        return loaded;
    }

    /**
     * Lists the libraries in the order in which they were tried.
     *
     * @return a list that cannot be changed; empty if the attempt ended before any library was tried
     */
    public List<Candidate> getCandidates() {
        return Collections.unmodifiableList(candidates);
    }

    /** Returns the report for people to read. The wording may change. */
    @Override
    public String toString() {
        return text;
    }

    /** What became of a candidate. Later versions may add outcomes. */
    public enum Outcome {
        /** Its platforms are listed, or it was preloaded. */
        LOADED,
        /** There is no such file. */
        ABSENT,
        /** It is built for another processor or word size than the JVM. */
        WRONG_ARCHITECTURE,
        /** A library that it needs is missing or too old. */
        MISSING_DEPENDENCY,
        /** No loaded library has a symbol that it needs. */
        MISSING_SYMBOL,
        /** It is a library, but has no OpenCL entry point. */
        NOT_OPENCL,
        /** It reports no platform. */
        NO_PLATFORMS,
        /** It is not registered, and was left out because it has no device. */
        NO_DEVICES,
        /** It cannot be used for another reason, which the detail gives. */
        UNUSABLE
    }

    /** One library that was tried. */
    public static final class Candidate {
        private final String library;
        private final String origin;
        private final Outcome outcome;
        private final String detail;
        private final String fix;

        Candidate(String[] fields, int first) {
            library = fields[first];
            origin = fields[first + 1];
            outcome = Outcome.valueOf(fields[first + 2].toUpperCase(Locale.ROOT).replace(' ', '_'));
            detail = fields[first + 3];
            fix = fields[first + 4];
        }

        /**
         * Names the library.
         *
         * @return the path or file name, as it was given
         */
        public String getLibrary() {
            return library;
        }

        /**
         * Says why it was tried.
         *
         * @return the setting, variable, file or list that named it
         */
        public String getOrigin() {
            return origin;
        }

        /**
         * Classifies the result.
         *
         * @return what became of it
         */
        public Outcome getOutcome() {
            return outcome;
        }

        /**
         * Describes the result.
         *
         * @return its platforms, or the cause of the failure with the operating system's own words
         */
        public String getDetail() {
            return detail;
        }

        /**
         * Says what to do.
         *
         * @return the fix, or the empty string if nothing needs fixing
         */
        public String getFix() {
            return fix;
        }

        @Override
        public String toString() {
            return library + " (from " + origin + "): " + detail;
        }
    }
}
