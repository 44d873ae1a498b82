package it;

import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.sources.RelationProvider;
import scala.collection.immutable.Map;

public final class Ledger implements DataSourceRegister, RelationProvider {
    @Override
    public String shortName() {
        return "ledger";
    }

    @Override
    public BaseRelation createRelation(SQLContext context, Map<String, String> options) {
        throw new UnsupportedOperationException("only its name is looked up");
    }
}
