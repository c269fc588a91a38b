package io.gojocl.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;

/** A folder that no other user can write to, so that code can be loaded from it. */
final class PrivateFolder {
    private static final String PREFIX = "gojocl-natives-v1-";

    private PrivateFolder() {
    }

    /** Returns this user's folder in the parent, which others may share, and creates it if need be. */
    static File in(File parent) throws IOException {
        if (Platform.isWindows()) {
            // The folder inherits the access list of the user's own cache or temp folder.
            File folder = new File(parent, PREFIX + System.getProperty("user.name"));
            return Files.createDirectories(folder.toPath()).toFile();
        }
        UserPrincipal user = currentUser();
        File folder = new File(parent, PREFIX + user.getName());
        if (!folder.exists()) {
            create(folder.toPath());
        }
        PosixFileAttributes found =
                Files.readAttributes(folder.toPath(), PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (!found.isDirectory() || !found.owner().equals(user)
                || found.permissions().contains(PosixFilePermission.GROUP_WRITE)
                || found.permissions().contains(PosixFilePermission.OTHERS_WRITE)) {
            throw new IOException(folder + " is not a folder that only " + user.getName() + " can write to; delete it");
        }
        return folder;
    }

    private static void create(Path folder) throws IOException {
        if (!Files.isDirectory(folder.getParent())) {
            Files.createDirectories(folder.getParent());
        }
        try {
            Files.createDirectory(folder,
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (FileAlreadyExistsException createdMeanwhile) {
            // The caller checks whose it is.
        }
    }

    /** In containers the user often has no name, but Linux still shows who owns the process. */
    private static UserPrincipal currentUser() throws IOException {
        File process = new File("/proc/self");
        if (process.exists()) {
            return Files.readAttributes(process.toPath(), PosixFileAttributes.class).owner();
        }
        return FileSystems.getDefault().getUserPrincipalLookupService()
                .lookupPrincipalByName(System.getProperty("user.name"));
    }
}
