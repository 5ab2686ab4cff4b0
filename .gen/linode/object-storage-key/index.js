"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ObjectStorageKey = exports.ObjectStorageKeyBucketAccessList = exports.ObjectStorageKeyBucketAccessOutputReference = exports.ObjectStorageKeyRegionsDetailsList = exports.ObjectStorageKeyRegionsDetailsOutputReference = void 0;
exports.objectStorageKeyRegionsDetailsToTerraform = objectStorageKeyRegionsDetailsToTerraform;
exports.objectStorageKeyRegionsDetailsToHclTerraform = objectStorageKeyRegionsDetailsToHclTerraform;
exports.objectStorageKeyBucketAccessToTerraform = objectStorageKeyBucketAccessToTerraform;
exports.objectStorageKeyBucketAccessToHclTerraform = objectStorageKeyBucketAccessToHclTerraform;
const cdktf = require("cdktf");
function objectStorageKeyRegionsDetailsToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {};
}
function objectStorageKeyRegionsDetailsToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {};
    return attrs;
}
class ObjectStorageKeyRegionsDetailsOutputReference extends cdktf.ComplexObject {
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
    get endpointType() {
        return this.getStringAttribute('endpoint_type');
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get s3Endpoint() {
        return this.getStringAttribute('s3_endpoint');
    }
}
exports.ObjectStorageKeyRegionsDetailsOutputReference = ObjectStorageKeyRegionsDetailsOutputReference;
class ObjectStorageKeyRegionsDetailsList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new ObjectStorageKeyRegionsDetailsOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.ObjectStorageKeyRegionsDetailsList = ObjectStorageKeyRegionsDetailsList;
function objectStorageKeyBucketAccessToTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    return {
        bucket_name: cdktf.stringToTerraform(struct.bucketName),
        cluster: cdktf.stringToTerraform(struct.cluster),
        permissions: cdktf.stringToTerraform(struct.permissions),
        region: cdktf.stringToTerraform(struct.region),
    };
}
function objectStorageKeyBucketAccessToHclTerraform(struct) {
    if (!cdktf.canInspect(struct) || cdktf.Tokenization.isResolvable(struct)) {
        return struct;
    }
    if (cdktf.isComplexElement(struct)) {
        throw new Error("A complex element was used as configuration, this is not supported: https://cdk.tf/complex-object-as-configuration");
    }
    const attrs = {
        bucket_name: {
            value: cdktf.stringToHclTerraform(struct.bucketName),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        cluster: {
            value: cdktf.stringToHclTerraform(struct.cluster),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        permissions: {
            value: cdktf.stringToHclTerraform(struct.permissions),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
        region: {
            value: cdktf.stringToHclTerraform(struct.region),
            isBlock: false,
            type: "simple",
            storageClassType: "string",
        },
    };
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
}
class ObjectStorageKeyBucketAccessOutputReference extends cdktf.ComplexObject {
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
        if (this._bucketName !== undefined) {
            hasAnyValues = true;
            internalValueResult.bucketName = this._bucketName;
        }
        if (this._cluster !== undefined) {
            hasAnyValues = true;
            internalValueResult.cluster = this._cluster;
        }
        if (this._permissions !== undefined) {
            hasAnyValues = true;
            internalValueResult.permissions = this._permissions;
        }
        if (this._region !== undefined) {
            hasAnyValues = true;
            internalValueResult.region = this._region;
        }
        return hasAnyValues ? internalValueResult : undefined;
    }
    set internalValue(value) {
        if (value === undefined) {
            this.isEmptyObject = false;
            this.resolvableValue = undefined;
            this._bucketName = undefined;
            this._cluster = undefined;
            this._permissions = undefined;
            this._region = undefined;
        }
        else if (cdktf.Tokenization.isResolvable(value)) {
            this.isEmptyObject = false;
            this.resolvableValue = value;
        }
        else {
            this.isEmptyObject = Object.keys(value).length === 0;
            this.resolvableValue = undefined;
            this._bucketName = value.bucketName;
            this._cluster = value.cluster;
            this._permissions = value.permissions;
            this._region = value.region;
        }
    }
    get bucketName() {
        return this.getStringAttribute('bucket_name');
    }
    set bucketName(value) {
        this._bucketName = value;
    }
    get bucketNameInput() {
        return this._bucketName;
    }
    get cluster() {
        return this.getStringAttribute('cluster');
    }
    set cluster(value) {
        this._cluster = value;
    }
    resetCluster() {
        this._cluster = undefined;
    }
    get clusterInput() {
        return this._cluster;
    }
    get permissions() {
        return this.getStringAttribute('permissions');
    }
    set permissions(value) {
        this._permissions = value;
    }
    get permissionsInput() {
        return this._permissions;
    }
    get region() {
        return this.getStringAttribute('region');
    }
    set region(value) {
        this._region = value;
    }
    resetRegion() {
        this._region = undefined;
    }
    get regionInput() {
        return this._region;
    }
}
exports.ObjectStorageKeyBucketAccessOutputReference = ObjectStorageKeyBucketAccessOutputReference;
class ObjectStorageKeyBucketAccessList extends cdktf.ComplexList {
    constructor(terraformResource, terraformAttribute, wrapsSet) {
        super(terraformResource, terraformAttribute, wrapsSet);
        this.terraformResource = terraformResource;
        this.terraformAttribute = terraformAttribute;
        this.wrapsSet = wrapsSet;
    }
    get(index) {
        return new ObjectStorageKeyBucketAccessOutputReference(this.terraformResource, this.terraformAttribute, index, this.wrapsSet);
    }
}
exports.ObjectStorageKeyBucketAccessList = ObjectStorageKeyBucketAccessList;
class ObjectStorageKey extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_object_storage_key", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_object_storage_key',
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
        this._regionsDetails = new ObjectStorageKeyRegionsDetailsList(this, "regions_details", true);
        this._bucketAccess = new ObjectStorageKeyBucketAccessList(this, "bucket_access", true);
        this._label = config.label;
        this._regions = config.regions;
        this._bucketAccess.internalValue = config.bucketAccess;
    }
    get accessKey() {
        return this.getStringAttribute('access_key');
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get limited() {
        return this.getBooleanAttribute('limited');
    }
    get regions() {
        return cdktf.Fn.tolist(this.getListAttribute('regions'));
    }
    set regions(value) {
        this._regions = value;
    }
    resetRegions() {
        this._regions = undefined;
    }
    get regionsInput() {
        return this._regions;
    }
    get regionsDetails() {
        return this._regionsDetails;
    }
    get secretKey() {
        return this.getStringAttribute('secret_key');
    }
    get bucketAccess() {
        return this._bucketAccess;
    }
    putBucketAccess(value) {
        this._bucketAccess.internalValue = value;
    }
    resetBucketAccess() {
        this._bucketAccess.internalValue = undefined;
    }
    get bucketAccessInput() {
        return this._bucketAccess.internalValue;
    }
    synthesizeAttributes() {
        return {
            label: cdktf.stringToTerraform(this._label),
            regions: cdktf.listMapper(cdktf.stringToTerraform, false)(this._regions),
            bucket_access: cdktf.listMapper(objectStorageKeyBucketAccessToTerraform, true)(this._bucketAccess.internalValue),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            regions: {
                value: cdktf.listMapperHcl(cdktf.stringToHclTerraform, false)(this._regions),
                isBlock: false,
                type: "set",
                storageClassType: "stringList",
            },
            bucket_access: {
                value: cdktf.listMapperHcl(objectStorageKeyBucketAccessToHclTerraform, true)(this._bucketAccess.internalValue),
                isBlock: true,
                type: "set",
                storageClassType: "ObjectStorageKeyBucketAccessList",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.ObjectStorageKey = ObjectStorageKey;
ObjectStorageKey.tfResourceType = "linode_object_storage_key";
