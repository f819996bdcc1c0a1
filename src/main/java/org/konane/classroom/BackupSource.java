package org.konane.classroom;

import java.io.IOException;
import java.io.OutputStream;

/** How the first teacher's page gets a backup of the whole database. */
public interface BackupSource {
    String fileName();

    void writeTo(OutputStream out) throws IOException;
}
