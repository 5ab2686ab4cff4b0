"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.DataLinodeRegion = exports.DataLinodeRegionResolversList = exports.DataLinodeRegionResolversOutputReference = exports.DataLinodeRegionPlacementGroupLimitsList = exports.DataLinodeRegionPlacementGroupLimitsOutputReference = void 0;
exports.dataLinodeRegionPlacementGroupLimitsToTerraform = dataLinodeRegionPlacementGroupLimitsToTerraform;
exports.dataLinodeRegionPlacementGroupLimitsToHclTerraform = dataLinodeRegionPlacementGroupLimitsToHclTerraform;
exports.dataLinodeRegionResolversToTerraform = dataLinodeRegionResolversToTerraform;
exports.dataLinodeRegionResolversToHclTerraform = dataLinodeRegionResolversToHclTerraform;
const cdktf = require("cdktf");
function dataLinodeRegionPlacementGroupLimitsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function dataLinodeRegionPlacementGroupLimitsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class DataLinodeRegionPlacementGroupLimitsOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
        }
    }
    get maximumLinodesPerPg() {
        return this.getNumberAttribute('maximum_linodes_per_pg');
    }
    get maximumPgsPerCustomer() {
        return this.getNumberAttribute('maximum_pgs_per_customer');
    }
}
exports.DataLinodeRegionPlacementGroupLimitsOutputReference = DataLinodeRegionPlacementGroupLimitsOutputReference;
class DataLinodeRegionPlacementGroupLimitsList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new DataLinodeRegionPlacementGroupLimitsOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.DataLinodeRegionPlacementGroupLimitsList = DataLinodeRegionPlacementGroupLimitsList;
function dataLinodeRegionResolversToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function dataLinodeRegionResolversToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class DataLinodeRegionResolversOutputReference extends cdktf.ComplexObject {
    constructor(terraformResource, terraformAttribute, complexObjectIndex, complexObjectIsFromSet) {
        super(terraformResource, terraformAttribute, complexObjectIsFromSet, complexObjectIndex);
        this.isEmptyObject = false;
    }
    get internalValue() {
        if (this.resolvableValue) {
            return this.resolvableValue;
        }
        let hasAnyValues = this.isEmptyObject;
        const internalValueResult = {};
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
        }
    }
    get ipv4() {
        return this.getStringAttribute('ipv4');
    }
    get ipv6() {
        return this.getStringAttribute('ipv6');
    }
}
exports.DataLinodeRegionResolversOutputReference = DataLinodeRegionResolversOutputReference;
class DataLinodeRegionResolversList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new DataLinodeRegionResolversOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.DataLinodeRegionResolversList = DataLinodeRegionResolversList;
class DataLinodeRegion extends cdktf.TerraformDataSource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_region", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_region',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._placementGroupLimits = new DataLinodeRegionPlacementGroupLimitsList(this, "placement_group_limits", false);
        this._resolvers = new DataLinodeRegionResolversList(this, "resolvers", false);
        this._id = config.id;
        this._resolvers.internalValue = config.resolvers;
    }
    get capabilities() {
        return cdktf.Fn.tolist(this.getListAttribute('capabilities'));
    }
    get country() {
        return this.getStringAttribute('country');
    }
    get id() {
        return this.getStringAttribute('id');
    }
    set id(value) {
        this._id = value;
    }
    get idInput() {
        return this._id;
    }
    get label() {
        return this.getStringAttribute('label');
    }
    get placementGroupLimits() {
        return this._placementGroupLimits;
    }
    get siteType() {
        return this.getStringAttribute('site_type');
    }
    get status() {
        return this.getStringAttribute('status');
    }
    get resolvers() {
        return this._resolvers;
    }
    putResolvers(value) {
        this._resolvers.internalValue = value;
    }
    resetResolvers() {
        this._resolvers.internalValue = undefined;
    }
    get resolversInput() {
        return this._resolvers.internalValue;
    }
    synthesizeAttributes() {
        return {
            id: cdktf.stringToTerraform(this._id),
            resolvers: cdktf.listMapper(dataLinodeRegionResolversToTerraform, true)(this._resolvers.internalValue),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            id: {
                value: cdktf.stringToHclTerraform(this._id),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            resolvers: {
                value: cdktf.listMapperHcl(dataLinodeRegionResolversToHclTerraform, true)(this._resolvers.internalValue),
                isBlock: true,
                type: "list",
                storageClassType: "DataLinodeRegionResolversList",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.DataLinodeRegion = DataLinodeRegion;
DataLinodeRegion.tfResourceType = "linode_region";
