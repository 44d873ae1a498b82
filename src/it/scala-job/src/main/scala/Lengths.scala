package it

import org.apache.spark.SparkContext

object Lengths {
  def main(args: Array[String]): Unit = {
    val spark = new SparkContext()
    val total = spark.parallelize(Seq("spark", "maven"), 2).map { word =>
      val length = word.length
      length * 2
    }.reduce(_ + _)
    println(s"total=$total")
    spark.stop()
  }
}
