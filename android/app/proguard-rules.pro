# JNA finds classes, fields and methods by name, from Java and from its own native library.
-keep class com.sun.jna.** { *; }
-keep class * extends com.sun.jna.** { *; }
-keepclasseswithmembers,includedescriptorclasses class app.fourinarow.core.** { native <methods>; }
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,InnerClasses,EnclosingMethod,Signature
-dontwarn java.awt.**
