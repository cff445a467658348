/* SPV_INTEL_device_side_avc_motion_estimation. */
#include "signature.h"

#define AVC(name, ids) "%r = OpSubgroupAvc" #name "INTEL " ids

/* clang-format off */
static const snippet shared = {
    .model = "Kernel",
    .head = CAPABILITY(Int8) CAPABILITY(Int16) CAPABILITY(Int64) CAPABILITY(ImageBasic)
            CAPABILITY(SubgroupAvcMotionEstimationIntraINTEL)
            CAPABILITY(SubgroupAvcMotionEstimationChromaINTEL)
            CAPABILITY(SubgroupAvcMotionEstimationINTEL)
            EXTENSION(INTEL_device_side_avc_motion_estimation),
    .globals =
        TYPE(u8, "Int 8 0") TYPE(u16, "Int 16 0") TYPE(u64, "Int 64 0") TYPE(pair, "Vector %u16 2")
        TYPE(image, "Image %void 2D 0 0 0 0 Unknown ReadOnly") TYPE(sampler, "Sampler")
        TYPE(storage, "Image %void 2D 0 0 0 2 Unknown ReadOnly") TYPE(vme, "VmeImageINTEL %image")
        TYPE(mce, "AvcMcePayloadINTEL")
        TYPE(ime, "AvcImePayloadINTEL")
        TYPE(ref, "AvcRefPayloadINTEL")
        TYPE(sic, "AvcSicPayloadINTEL")
        TYPE(mce_r, "AvcMceResultINTEL")
        TYPE(ime_r, "AvcImeResultINTEL")
        TYPE(ref_r, "AvcRefResultINTEL")
        TYPE(sic_r, "AvcSicResultINTEL")
        TYPE(out1, "AvcImeResultSingleReferenceStreamoutINTEL")
        TYPE(out2, "AvcImeResultDualReferenceStreamoutINTEL")
        TYPE(in1, "AvcImeSingleReferenceStreaminINTEL")
        TYPE(in2, "AvcImeDualReferenceStreaminINTEL"),
};

static const char *const by_the_text[] = {
    "%r = OpVmeImageINTEL %vme %a_image %a_sampler",
    "%r = OpImage %image %a_vme",
    AVC(MceGetDefaultInterBaseMultiReferencePenalty, "%u8 %a_u8 %a_u8"),
    AVC(MceGetDefaultInterShapePenalty, "%u64 %a_u8 %a_u8"),
    AVC(MceGetDefaultInterDirectionPenalty, "%u8 %a_u8 %a_u8"),
    AVC(MceGetDefaultIntraLumaShapePenalty, "%uint %a_u8 %a_u8"),
    AVC(MceGetDefaultInterMotionVectorCostTable, "%v2uint %a_u8 %a_u8"),
    AVC(MceGetDefaultIntraLumaModePenalty, "%u8 %a_u8 %a_u8"),
    AVC(MceGetDefaultHighPenaltyCostTable, "%v2uint"),
    AVC(MceGetDefaultMediumPenaltyCostTable, "%v2uint"),
    AVC(MceGetDefaultLowPenaltyCostTable, "%v2uint"),
    AVC(MceGetDefaultNonDcLumaIntraPenalty, "%uint"),
    AVC(MceGetDefaultIntraChromaModeBasePenalty, "%u8"),
    AVC(MceSetInterBaseMultiReferencePenalty, "%mce %a_u8 %a_mce"),
    AVC(MceSetInterShapePenalty, "%mce %a_u64 %a_mce"),
    AVC(MceSetInterDirectionPenalty, "%mce %a_u8 %a_mce"),
    AVC(MceSetMotionVectorCostFunction, "%mce %a_u64 %a_v2uint %a_u8 %a_mce"),
    AVC(MceSetAcOnlyHaar, "%mce %a_mce"),
    AVC(MceSetSourceInterlacedFieldPolarity, "%mce %a_u8 %a_mce"),
    AVC(MceSetSingleReferenceInterlacedFieldPolarity, "%mce %a_u8 %a_mce"),
    AVC(MceSetDualReferenceInterlacedFieldPolarities, "%mce %a_u8 %a_u8 %a_mce"),
    AVC(MceGetMotionVectors, "%u64 %a_ime_r"),
    AVC(MceGetInterDistortions, "%u16 %a_ime_r"),
    AVC(MceGetBestInterDistortions, "%u16 %a_ime_r"),
    AVC(MceGetInterMajorShape, "%u8 %a_ime_r"),
    AVC(MceGetInterMinorShape, "%u8 %a_ime_r"),
    AVC(MceGetInterDirections, "%u8 %a_ime_r"),
    AVC(MceGetInterMotionVectorCount, "%u8 %a_ime_r"),
    AVC(MceGetInterReferenceIds, "%uint %a_ime_r"),
    AVC(MceGetInterReferenceInterlacedFieldPolarities, "%u8 %a_uint %a_uint %a_ime_r"),
    AVC(ImeInitialize, "%ime %a_pair %a_u8 %a_u8"),
    AVC(ImeSetSingleReference, "%ime %a_pair %a_u8 %a_ime"),
    AVC(ImeSetDualReference, "%ime %a_pair %a_pair %a_u8 %a_ime"),
    AVC(ImeSetMaxMotionVectorCount, "%ime %a_u8 %a_ime"),
    AVC(ImeSetUnidirectionalMixDisable, "%ime %a_ime"),
    AVC(ImeSetEarlySearchTerminationThreshold, "%u8 %a_u8 %a_ime"),
    AVC(ImeSetWeightedSad, "%ime %a_uint %a_ime"),
    AVC(ImeRefWindowSize, "%pair %a_u8 %a_u8"),
    AVC(ImeAdjustRefOffset, "%pair %a_pair %a_pair %a_pair %a_pair"),
    AVC(ImeEvaluateWithSingleReference, "%ime_r %a_vme %a_vme %a_ime"),
    AVC(ImeEvaluateWithDualReference, "%ime_r %a_vme %a_vme %a_vme %a_ime"),
    AVC(ImeEvaluateWithSingleReferenceStreamout, "%out1 %a_vme %a_vme %a_ime"),
    AVC(ImeEvaluateWithDualReferenceStreamout, "%out2 %a_vme %a_vme %a_vme %a_ime"),
    AVC(ImeEvaluateWithSingleReferenceStreamin, "%ime_r %a_vme %a_vme %a_ime %a_in1"),
    AVC(ImeEvaluateWithDualReferenceStreamin, "%ime_r %a_vme %a_vme %a_vme %a_ime %a_in2"),
    AVC(ImeEvaluateWithSingleReferenceStreaminout, "%out1 %a_vme %a_vme %a_ime %a_in1"),
    AVC(ImeEvaluateWithDualReferenceStreaminout, "%out2 %a_vme %a_vme %a_vme %a_ime %a_in2"),
    AVC(ImeGetSingleReferenceStreamin, "%in1 %a_out1"),
    AVC(ImeGetDualReferenceStreamin, "%in2 %a_out2"),
    AVC(ImeStripSingleReferenceStreamout, "%ime_r %a_out1"),
    AVC(ImeStripDualReferenceStreamout, "%ime_r %a_out2"),
    AVC(ImeGetStreamoutSingleReferenceMajorShapeMotionVectors, "%uint %a_out1 %a_u8"),
    AVC(ImeGetStreamoutSingleReferenceMajorShapeDistortions, "%u16 %a_out1 %a_u8"),
    AVC(ImeGetStreamoutSingleReferenceMajorShapeReferenceIds, "%u8 %a_out1 %a_u8"),
    AVC(ImeGetStreamoutDualReferenceMajorShapeMotionVectors, "%uint %a_out2 %a_u8 %a_u8"),
    AVC(ImeGetStreamoutDualReferenceMajorShapeDistortions, "%u16 %a_out2 %a_u8 %a_u8"),
    AVC(ImeGetStreamoutDualReferenceMajorShapeReferenceIds, "%u8 %a_out2 %a_u8 %a_u8"),
    AVC(ImeGetBorderReached, "%u8 %a_u8 %a_ime_r"),
    AVC(ImeGetTruncatedSearchIndication, "%u8 %a_ime_r"),
    AVC(ImeGetUnidirectionalEarlySearchTermination, "%u8 %a_ime_r"),
    AVC(ImeGetWeightingPatternMinimumMotionVector, "%uint %a_ime_r"),
    AVC(ImeGetWeightingPatternMinimumDistortion, "%u16 %a_ime_r"),
    AVC(FmeInitialize, "%ref %a_pair %a_u64 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8"),
    AVC(BmeInitialize, "%ref %a_pair %a_u64 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8"),
    AVC(RefSetBidirectionalMixDisable, "%ref %a_ref"),
    AVC(RefSetBilinearFilterEnable, "%ref %a_ref"),
    AVC(RefEvaluateWithSingleReference, "%ref_r %a_vme %a_vme %a_ref"),
    AVC(RefEvaluateWithDualReference, "%ref_r %a_vme %a_vme %a_vme %a_ref"),
    AVC(RefEvaluateWithMultiReference, "%ref_r %a_vme %a_uint %a_ref"),
    AVC(RefEvaluateWithMultiReferenceInterlaced, "%ref_r %a_vme %a_uint %a_u8 %a_ref"),
    AVC(SicInitialize, "%sic %a_pair"),
    AVC(SicConfigureSkc, "%sic %a_u8 %a_uint %a_u64 %a_u8 %a_u8 %a_sic"),
    AVC(SicConfigureIpeLuma, "%sic %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_sic"),
    AVC(SicConfigureIpeLumaChroma, "%sic %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_sic"),
    AVC(SicGetMotionVectorMask, "%uint %a_uint %a_u8"),
    AVC(SicSetIntraLumaShapePenalty, "%sic %a_uint %a_sic"),
    AVC(SicSetIntraLumaModeCostFunction, "%sic %a_u8 %a_uint %a_uint %a_sic"),
    AVC(SicSetIntraChromaModeCostFunction, "%sic %a_u8 %a_sic"),
    AVC(SicSetBilinearFilterEnable, "%sic %a_sic"),
    AVC(SicSetSkcForwardTransformEnable, "%sic %a_u64 %a_sic"),
    AVC(SicSetBlockBasedRawSkipSad, "%sic %a_u8 %a_sic"),
    AVC(SicEvaluateIpe, "%sic_r %a_vme %a_sic"),
    AVC(SicEvaluateWithSingleReference, "%sic_r %a_vme %a_vme %a_sic"),
    AVC(SicEvaluateWithDualReference, "%sic_r %a_vme %a_vme %a_vme %a_sic"),
    AVC(SicEvaluateWithMultiReference, "%sic_r %a_vme %a_uint %a_sic"),
    AVC(SicEvaluateWithMultiReferenceInterlaced, "%sic_r %a_vme %a_uint %a_u8 %a_sic"),
    AVC(SicGetIpeLumaShape, "%u8 %a_sic_r"),
    AVC(SicGetBestIpeLumaDistortion, "%u16 %a_sic_r"),
    AVC(SicGetBestIpeChromaDistortion, "%u16 %a_sic_r"),
    AVC(SicGetPackedIpeLumaModes, "%u64 %a_sic_r"),
    AVC(SicGetIpeChromaMode, "%u8 %a_sic_r"),
    AVC(SicGetPackedSkcLumaCountThreshold, "%uint %a_sic_r"),
    AVC(SicGetPackedSkcLumaSumThreshold, "%u64 %a_sic_r"),
    AVC(SicGetInterRawSads, "%u16 %a_sic_r"),
    AVC(ImeConvertToMcePayload, "%mce %a_ime"),
    AVC(MceConvertToImePayload, "%ime %a_mce"),
    AVC(RefConvertToMcePayload, "%mce %a_ref"),
    AVC(MceConvertToRefPayload, "%ref %a_mce"),
    AVC(SicConvertToMcePayload, "%mce %a_sic"),
    AVC(MceConvertToSicPayload, "%sic %a_mce"),
    AVC(ImeConvertToMceResult, "%mce_r %a_ime_r"),
    AVC(RefConvertToMceResult, "%mce_r %a_ref_r"),
    AVC(SicConvertToMceResult, "%mce_r %a_sic_r"),
    AVC(MceConvertToImeResult, "%ime_r %a_mce_r"),
    AVC(MceConvertToRefResult, "%ref_r %a_mce_r"),
    AVC(MceConvertToSicResult, "%sic_r %a_mce_r"),
};

static const char *const as_compilers_write[] = {
    AVC(MceGetMotionVectors, "%u64 %a_mce_r"),
    AVC(MceGetInterReferenceInterlacedFieldPolarities, "%u8 %a_uint %a_uint %a_mce_r"),
    AVC(ImeSetEarlySearchTerminationThreshold, "%ime %a_u8 %a_ime"),
    AVC(SicConfigureSkc, "%sic %a_uint %a_uint %a_u64 %a_u8 %a_u8 %a_sic"),
    AVC(SicConfigureIpeLumaChroma, "%sic %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u8 %a_u16 %a_u16 %a_u16 %a_u8 %a_sic"),
};
/* clang-format on */

Test(full_intel_avc, signatures)
{
    expect_signatures(&shared, by_the_text);
    expect_signatures(&shared, as_compilers_write);
}

Test(full_intel_avc, near_misses)
{
    static const snippet cases[] = {
        {SPVW_CODE_OPERAND_DEFINITION, .globals = ">> %t = OpTypeVmeImageINTEL %sampler"},
        {ACCEPTED, "%r = OpVmeImageINTEL %vme %a_image %a_sampler"},
        {SPVW_CODE_IMAGE_TYPE, ">> %r = OpVmeImageINTEL %vme %a_storage %a_sampler"},
        {SPVW_CODE_OPERAND_TYPE, ">> " AVC(MceGetMotionVectors, "%u64 %a_sic_r")},
        {SPVW_CODE_OPERAND_TYPE, ">> " AVC(RefSetBilinearFilterEnable, "%ref %a_sic")},
        {SPVW_CODE_RESULT_TYPE, ">> " AVC(SicGetInterRawSads, "%uint %a_sic_r")},
        {ACCEPTED, .globals = "%x = OpConstantNull %ime %y = OpConstantNull %sic_r "
                              "%z = OpConstantNull %out2"},
        {SPVW_CODE_RESULT_TYPE, .globals = ">> %x = OpConstantNull %vme"},
    };
    expect_snippets(&shared, cases);
}
