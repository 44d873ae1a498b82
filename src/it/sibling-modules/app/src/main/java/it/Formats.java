package it;

import java.util.List;
import org.apache.spark.sql.execution.datasources.DataSource;
import org.apache.spark.sql.internal.SQLConf;

public final class Formats {
    public static void main(String[] args) {
        for (String format : List.of("ledger", "journal")) {
            System.out.println(format + " is "
                    + DataSource.lookupDataSource(format, new SQLConf()).getName());
        }
    }
}
