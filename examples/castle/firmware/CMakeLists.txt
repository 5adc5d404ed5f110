# The castle on an ESP32-S3: idf.py -DPOCKETPORT_BOARD=xiao flash
cmake_minimum_required(VERSION 3.24)
include(../../../cmake/esp-idf/project.cmake)
project(castle)
