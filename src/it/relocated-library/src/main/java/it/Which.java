package it;

import org.apache.commons.lang3.StringUtils;

public final class Which {
    public static void main(String[] args) {
        System.out.println("loaded " + StringUtils.class.getName());
    }
}
