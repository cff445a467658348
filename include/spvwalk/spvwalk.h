/* The everyday headers of spvwalk, a validating SPIR-V parser that never allocates. */
#ifndef SPVW_SPVWALK_H
#define SPVW_SPVWALK_H

#include <spvwalk/all_errors.h>
#include <spvwalk/assemble.h>
#include <spvwalk/check.h>
#include <spvwalk/edit.h>
#include <spvwalk/layout.h>
#include <spvwalk/match.h>
#include <spvwalk/module.h>
#include <spvwalk/needs.h>
#include <spvwalk/parse.h>
#include <spvwalk/print.h>
#include <spvwalk/report.h>
#include <spvwalk/specialize.h>
#include <spvwalk/usage.h>
#include <spvwalk/value.h>
#include <spvwalk/vulkan.h>

#endif
