package io.gojocl.tests.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** The real drivers. A test that uses any but POCL needs the tag "all". */
public enum Driver {
    POCL("pocl", "etc/OpenCL/vendors/pocl.icd"),
    POCL7("pocl7", "etc/OpenCL/vendors/pocl.icd"),
    INTEL("intel", "etc/OpenCL/vendors/intel-ocl-cpu.icd"),
    RUSTICL("rusticl", "etc/OpenCL/vendors/rusticl.icd"),
    OCLGRIND("oclgrind", "usr/lib/oclgrind/liboclgrind-rt-icd.so");

    private final String tool;
    private final String file;

    Driver(String tool, String file) {
        this.tool = tool;
        this.file = file;
    }

    /** Returns the driver's library as an .icd file names it: a path, or a name for the system to look up. */
    public String library() {
        Path path = Tools.folder(tool).resolve(file);
        try {
            return file.endsWith(".icd") ? Files.readAllLines(path).get(0).trim() : path.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the variables under which the system's loader lists this driver alone, with its device. */
    public Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>();
        variables.put("OCL_ICD_VENDORS", vendorsFolder(library()).toString());
        variables.put("RUSTICL_ENABLE", "llvmpipe");
        if (this == INTEL) {
            // It needs a newer libstdc++ than the one that a system's JVM has already loaded.
            variables.put("LD_PRELOAD", Tools.folder(tool).resolve("lib/libstdc++.so.6").toString());
        }
        return variables;
    }

    /** Returns a new folder for OCL_ICD_VENDORS, with an .icd file for each library. */
    public static Path vendorsFolder(Object... libraries) {
        Path folder = Project.scratchFolder();
        try {
            for (int i = 0; i < libraries.length; i++) {
                Files.write(folder.resolve(i + ".icd"), Collections.singleton(libraries[i].toString()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return folder;
    }
}
